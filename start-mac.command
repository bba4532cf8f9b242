#!/bin/sh
exec sh "$(dirname "$0")/starter/start.sh" "$@"
