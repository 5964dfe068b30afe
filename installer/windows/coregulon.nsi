; Installs for one user, and so needs no admin rights. ./build defines VERSION, STAGE, REMOVALS and OUTPUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include MUI2.nsh
!include LogicLib.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Coregulon"
!define PROJECT_KEY "Software\Classes\Coregulon.Project"

Name Coregulon
OutFile "${OUTPUT}"
BrandingText "Coregulon ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Coregulon"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Coregulon
VIAddVersionKey FileDescription "Coregulon installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "GNU GPL, version 3 or later"

!define MUI_ICON coregulon.ico
!define MUI_UNICON coregulon.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\coregulon.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be opened for writing.
!macro WaitUntilClosed FOLDER
    ${DoWhile} ${FileExists} "${FOLDER}\coregulon.exe"
        ClearErrors
        FileOpen $1 "${FOLDER}\coregulon.exe" a
        ${IfNot} ${Errors}
            FileClose $1
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL "Coregulon is running. Save your work and close it first." /SD IDCANCEL IDRETRY`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    ; Only the older version knows its own files.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} ${FileExists} "$0\uninstall.exe"
    ${AndIf} $0 != ""
        !insertmacro WaitUntilClosed $0
        ExecWait '"$0\uninstall.exe" /S /UPGRADE _?=$0'
        Delete "$0\uninstall.exe"
        RMDir $0
    ${EndIf}

    SetOutPath $INSTDIR
    File /r "${STAGE}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Coregulon.lnk" "$INSTDIR\coregulon.exe"

    WriteRegStr HKCU "Software\Classes\.coregulon" "" Coregulon.Project
    WriteRegStr HKCU "${PROJECT_KEY}" "" "Coregulon project"
    WriteRegStr HKCU "${PROJECT_KEY}\DefaultIcon" "" "$INSTDIR\coregulon.exe,0"
    WriteRegStr HKCU "${PROJECT_KEY}\shell\open\command" "" '"$INSTDIR\coregulon.exe" "%1"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Coregulon
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\coregulon.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    !insertmacro AnnounceFileTypes
SectionEnd

!include FileFunc.nsh

Section Uninstall
    !insertmacro WaitUntilClosed $INSTDIR
    ; File by file, as users may keep their own in the same folder.
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Coregulon.lnk"
    DeleteRegKey HKCU "Software\Classes\.coregulon"
    DeleteRegKey HKCU "${PROJECT_KEY}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro AnnounceFileTypes

    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /UPGRADE $1
    ${If} ${Errors}
        DeleteRegKey HKCU "Software\Coregulon"
        ; Work that was recovered from a crash, and never saved, stays.
        Delete "$LOCALAPPDATA\Coregulon\Coregulon\coregulon.log"
        RMDir "$LOCALAPPDATA\Coregulon\Coregulon\recovery"
        RMDir "$LOCALAPPDATA\Coregulon\Coregulon"
        RMDir "$LOCALAPPDATA\Coregulon"
    ${EndIf}
SectionEnd
