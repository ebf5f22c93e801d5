@echo off
rem Runs designer on Windows. With no arguments, as on a double click, it opens the web app.
setlocal
set "here=%~dp0."
set "VIRTUAL_ENV="
rem OR-Tools has no build for Arm, and Windows on Arm runs x64 Python.
if /i "%PROCESSOR_ARCHITECTURE%"=="ARM64" if not defined UV_PYTHON set "UV_PYTHON=cpython-3.13-windows-x86_64-none"

set "uv=uv"
uv --version >nul 2>nul
if not errorlevel 1 goto ready
set "uv=%here%\.uv\Scripts\uv.exe"
"%uv%" --version >nul 2>nul
if not errorlevel 1 goto ready

echo Setting up. This takes a minute or two, the first time only. 1>&2
py -3 -m venv --clear "%here%\.uv" >nul 2>nul
if errorlevel 1 python -m venv --clear "%here%\.uv" >nul 2>nul
"%here%\.uv\Scripts\python.exe" -m pip install --quiet --disable-pip-version-check uv 1>&2
if not errorlevel 1 goto ready
echo designer needs Python and, the first time, the internet. Get Python from python.org. 1>&2
if "%~1"=="" pause
exit /b 1

:ready
if "%~1"=="" goto web
if "%~1"=="test" goto test
"%uv%" run --project "%here%" designer %*
exit /b %errorlevel%

:test
"%uv%" run --directory "%here%" --extra test python -m pytest --numprocesses 2 --dist loadfile %2 %3 %4 %5 %6 %7 %8 %9
exit /b %errorlevel%

:web
"%uv%" run --project "%here%" designer web
if not errorlevel 1 exit /b 0
pause
exit /b 1
