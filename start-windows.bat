@echo off
rem Starts Viuda on Windows, installing it first if need be. starter\start.sh is its twin.
rem No path stands inside brackets here, since a second download is named "viuda (1)".
setlocal
chcp 65001 >nul
title Viuda
set "starter=%~dp0starter"
set "program=%LOCALAPPDATA%\viuda-program"
set "environment=%program%\environment"
set "python=%environment%\Scripts\python.exe"
if not exist "%starter%\words.txt" goto still_zipped
pushd "%starter%"

set "locale=en"
for /f "tokens=3" %%l in ('reg query "HKCU\Control Panel\International" /v LocaleName ^| find "REG_SZ"') do set "locale=%%l"
set "tongue=en"
for %%l in (es sv ca) do if "%locale:~0,3%"=="%%l-" set "tongue=%%l"

if not exist "%python%" goto find_python
"%python%" -I -c "import pip" >nul 2>&1
if "%errorlevel%"=="0" goto install

:find_python
if exist "%environment%" rmdir /s /q "%environment%"
rem Python's own launcher would otherwise fetch one without asking.
set "PYTHON_MANAGER_AUTOMATIC_INSTALL=false"
set "found="
call :try py -3.14
call :try py -3.13
call :try py -3.12
call :try py -3.11
call :try python
if not defined found goto fetch_python
call %found% -I -m venv "%environment%"
if not "%errorlevel%"=="0" goto not_installed
goto install

:fetch_python
call :say ask
echo     "%program%"
call :say confirm
set "answer=y"
set /p "answer="
set "agreed="
for %%y in (y s j) do if /i "%answer:~0,1%"=="%%y" set "agreed=yes"
if not defined agreed goto declined
call :say fetching
if not exist "%program%\uv" mkdir "%program%\uv"
call curl -fL --progress-bar -o "%program%\uv.zip" https://github.com/astral-sh/uv/releases/latest/download/uv-x86_64-pc-windows-msvc.zip
if not "%errorlevel%"=="0" goto not_installed
call tar -xf "%program%\uv.zip" -C "%program%\uv"
if not "%errorlevel%"=="0" goto not_installed
set "UV_PYTHON_INSTALL_DIR=%program%\python"
call "%program%\uv\uv" venv --no-project --no-cache --managed-python --python cpython-3.13-windows-x86_64-none --seed "%environment%"
if not "%errorlevel%"=="0" goto not_installed

:install
"%python%" -I -X utf8 install.py %tongue%
if not "%errorlevel%"=="0" goto not_installed
call :say starting
popd
"%python%" -I -m viuda serve --offer-restore %*
if "%errorlevel%"=="0" exit /b 0
pushd "%starter%"
call :say stopped
goto wait

:still_zipped
echo Unpack the ZIP file first: right-click it, and choose Extract All.
echo Primero descomprime el ZIP: clic derecho y Extraer todo.
echo Packa upp ZIP-filen innan du startar: Extrahera alla.
echo Primer descomprimeix el ZIP: clic dret i Extreu-ho tot.
pause
exit /b 1

:declined
call :say declined
goto wait

:not_installed
echo.
call :say not_installed
echo     "%program%"

:wait
call :say close
set /p "answer="
exit /b 1

:try
if defined found exit /b
call %* -I suitable.py >nul 2>&1
if "%errorlevel%"=="0" set "found=%*"
exit /b

:say
for /f "tokens=1* delims==" %%a in (words.txt) do if "%%a"=="%tongue%.%1" echo %%b
exit /b
