- id: wbp-check
  name: wbp check
  description: Checks the widget blueprints that a commit's files affect. `wbp` must be on the PATH.
  entry: wbp check --allow-empty
  # Any other language would build wbp from this repository, which needs Rust on every machine.
  language: system
  files: '(?i)\.(uasset|h|hpp|rs|uproject|uplugin)$|(^|[./])wbp\.toml$|\.theme\.toml$'
  # Each process reads the whole project, and already uses every core.
  require_serial: true
