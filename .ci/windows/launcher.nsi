; ThetaLab.exe, which opens the window without a console.
Target amd64-unicode
SilentInstall silent
RequestExecutionLevel user
Name ThetaLab
Icon "${APP}/ThetaLab.ico"
OutFile "${APP}/ThetaLab.exe"
VIProductVersion "${VERSION}.0"
VIAddVersionKey FileDescription ThetaLab
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "See the folder licences"
!include FileFunc.nsh

Section
    ${GetParameters} $0
    Exec '"$EXEDIR\pythonw.exe" -I "$EXEDIR\bin\thetalab.exe" $0'
SectionEnd
