#!/usr/bin/env bash
# Draws check.png from what `wbp` prints in a terminal. CONTRIBUTING.md says in which folder to run it.
set -euo pipefail

for line in "wbp check MyGame" "wbp diff before.uasset MyGame/Content/UI/WBP_MainMenu.uasset"; do
  printf '\e[32m$\e[0m \e[1m%s\e[0m\n' "$line"
  script --quiet --command "$line" /dev/null | tr -d '\r'
  echo
done | aha --no-header --stylesheet >output.html

cat >page.html <<END
<meta charset="utf-8">
<style>
  body { margin: 24px 36px; overflow: hidden; background: #14141f; color: #e6e6f0 }
  pre { margin: 0; font: 36px/42px "DejaVu Sans Mono"; white-space: pre-wrap }
  .bold { font-weight: bold } .underline { text-decoration: underline } .dimgray { color: #9090a8 }
  .red { color: #ff7b72 } .green { color: #7ee787 } .yellow { color: #f2c55c } .purple { color: #e08cff } .cyan { color: #6cd4e8 }
</style>
<pre>$(cat output.html)</pre>
END
chromium --headless --screenshot="$(dirname "$0")/check.png" --window-size=1444,814 "$@" page.html
