import sys
from pathlib import Path

from tools.pocket import site
from tools.pocket.libraries import PROJECT

folder = Path(sys.argv[1]) if sys.argv[1:] else PROJECT / "build" / "pocket"
site.write(site.build(PROJECT / "build" / "fetched"), folder)
print(f"The pocket is in {folder}. Any file host can serve it, under any path.")
