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
!include LogicLib.nsh

Section
    ${GetParameters} $0
    ClearErrors
    ExecWait '"$EXEDIR\pythonw.exe" "$EXEDIR\bin\thetalab.exe" $0' $1
    ${If} ${Errors}
        MessageBox MB_ICONSTOP "ThetaLab needs the files that came with it. Extract the whole zip."
    ${ElseIf} $1 = 2  ; Without a console, its message went nowhere.
        MessageBox MB_ICONSTOP \
            "ThetaLab could not start. To see why, run $EXEDIR\bin\thetalab.exe in a terminal."
    ${EndIf}
SectionEnd
