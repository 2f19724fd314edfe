; Installs for one user, so it needs no administrator.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name ThetaLab
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\ThetaLab"

!define CLASSES "Software\Classes"
!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\ThetaLab"
!define MUI_ICON "${APP}/ThetaLab.ico"
!define MUI_UNICON "${APP}/ThetaLab.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\ThetaLab.exe"
!include MUI2.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean  ; NSIS picks the system's language, or else the first.
LangString Running ${LANG_ENGLISH} "Close ThetaLab, and then try again."
LangString Running ${LANG_KOREAN} "ThetaLab을 닫고 다시 시도하세요."
LangString Lesson ${LANG_ENGLISH} "ThetaLab lesson"
LangString Lesson ${LANG_KOREAN} "ThetaLab 수업"

; By name, so that a lesson that someone saved beside the program stays.
!macro RemoveProgram
    ; Windows does not delete a running program, and half of one is of no use.
    Delete "$INSTDIR\python3??.dll"
    ${If} ${FileExists} "$INSTDIR\python3??.dll"
        MessageBox MB_ICONSTOP "$(Running)" /SD IDOK
        Abort
    ${EndIf}
    RMDir /r "$INSTDIR\Lib"
    RMDir /r "$INSTDIR\DLLs"
    RMDir /r "$INSTDIR\licences"
    Delete "$INSTDIR\bin\thetalab.exe"
    RMDir "$INSTDIR\bin"
    Delete "$INSTDIR\*.dll"
    Delete "$INSTDIR\python*.exe"
    Delete "$INSTDIR\python*._pth"
    Delete "$INSTDIR\ThetaLab.exe"
    Delete "$INSTDIR\ThetaLab.ico"
    Delete "$INSTDIR\Uninstall.exe"
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"  ; SHCNE_ASSOCCHANGED
!macroend

Section
    IfFileExists "$INSTDIR\ThetaLab.exe" 0 copy
    !insertmacro RemoveProgram
    copy:
    SetOutPath "$INSTDIR"
    File /r "${APP}/*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"

    SetOutPath "$DOCUMENTS"  ; The shortcuts start here.
    CreateShortcut "$SMPROGRAMS\ThetaLab.lnk" "$INSTDIR\ThetaLab.exe"
    CreateShortcut "$SMPROGRAMS\ThetaLab command line.lnk" "$SYSDIR\cmd.exe" \
        '/k set "PATH=$INSTDIR\bin;%PATH%"' "$INSTDIR\ThetaLab.ico"

    WriteRegStr HKCU "${CLASSES}\.thetalab" "" ThetaLab.Lesson
    WriteRegStr HKCU "${CLASSES}\ThetaLab.Lesson" "" "$(Lesson)"
    WriteRegStr HKCU "${CLASSES}\ThetaLab.Lesson\DefaultIcon" "" "$INSTDIR\ThetaLab.ico"
    WriteRegStr HKCU "${CLASSES}\ThetaLab.Lesson\shell\open\command" "" \
        '"$INSTDIR\ThetaLab.exe" "%1"'
    WriteRegStr HKCU "${LISTED}" DisplayName ThetaLab
    WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTED}" DisplayIcon "$INSTDIR\ThetaLab.ico"
    WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\Uninstall.exe"'
    !insertmacro TellExplorer
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\ThetaLab.lnk"
    Delete "$SMPROGRAMS\ThetaLab command line.lnk"
    DeleteRegKey HKCU "${CLASSES}\.thetalab"
    DeleteRegKey HKCU "${CLASSES}\ThetaLab.Lesson"
    DeleteRegKey HKCU "${LISTED}"
    !insertmacro TellExplorer
SectionEnd
