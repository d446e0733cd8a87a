; Lets guests and their mDNS queries in: on private networks only, from the local subnet only.
!define FIREWALL '"$SYSDIR\netsh.exe" advfirewall firewall'

!macro removeFirewallRule
  nsExec::Exec '${FIREWALL} delete rule name="${PRODUCT_NAME}" program="$INSTDIR\${APP_EXECUTABLE_FILENAME}"'
  Pop $0
!macroend

!macro customInstall
  ; Installing again would otherwise add the rule twice.
  !insertmacro removeFirewallRule
  nsExec::Exec '${FIREWALL} add rule name="${PRODUCT_NAME}" program="$INSTDIR\${APP_EXECUTABLE_FILENAME}" dir=in action=allow profile=private remoteip=localsubnet'
  Pop $0
!macroend

!macro customUnInstall
  !insertmacro removeFirewallRule
!macroend
