#!/bin/sh
# Chromium reads only the last --disable-features, so these join Playwright's list.
UNSEEN=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton,SpareRendererForSitePerProcess

for argument; do
  shift
  case $argument in --disable-features=*) argument=$argument,$UNSEEN ;; esac
  set -- "$@" "$argument"
done
exec "$INSTALLED_CHROMIUM" "$@"
