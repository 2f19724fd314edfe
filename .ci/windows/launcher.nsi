; ThetaLab.exe, which opens the window without a console.
Target amd64-unicode
SilentInstall silent
RequestExecutionLevel user
Name ThetaLab
Caption ThetaLab
Icon "${APP}/ThetaLab.ico"
OutFile "${APP}/ThetaLab.exe"
VIProductVersion "${VERSION}.0"
VIAddVersionKey FileDescription ThetaLab
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "See the folder licences"
!include FileFunc.nsh
!include LogicLib.nsh

; NSIS picks the system's language, or else the first.
LoadLanguageFile "${NSISDIR}/Contrib/Language files/English.nlf"
LoadLanguageFile "${NSISDIR}/Contrib/Language files/Korean.nlf"
LangString Incomplete ${LANG_ENGLISH} \
    "ThetaLab needs the files that came with it. Extract the whole zip."
LangString Incomplete ${LANG_KOREAN} \
    "ThetaLab을 실행하려면 함께 들어 있는 파일이 필요합니다. zip 파일 전체의 압축을 푸세요."
LangString Failed ${LANG_ENGLISH} \
    "ThetaLab could not start. To see why, run $EXEDIR\bin\thetalab.exe in a terminal."
LangString Failed ${LANG_KOREAN} \
    "ThetaLab을 시작하지 못했습니다. 이유를 보려면 터미널에서 $EXEDIR\bin\thetalab.exe를 실행하세요."

Section
    ${GetParameters} $0
    ClearErrors
    ExecWait '"$EXEDIR\pythonw.exe" "$EXEDIR\bin\thetalab.exe" $0' $1
    ${If} ${Errors}
        MessageBox MB_ICONSTOP "$(Incomplete)"
    ${ElseIf} $1 = 2  ; Without a console, its message went nowhere.
        MessageBox MB_ICONSTOP "$(Failed)"
    ${EndIf}
SectionEnd
