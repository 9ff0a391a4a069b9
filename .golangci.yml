version: "2"
linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - exhaustive
    - gochecksumtype
    - gocritic
    - misspell
    - nilerr
    - revive
    - unconvert
  exclusions:
    paths: [node_modules]
  settings:
    # No statement with a side effect before a condition.
    gocritic:
      disable-all: true
      enabled-checks: [initClause]
    misspell:
      ignore-rules: [cancelled]
    # Every switch over rules.Event names all the events, and every refusal has a status.
    gochecksumtype:
      default-signifies-exhaustive: false
    exhaustive:
      check: [mapliteral]
      explicit-exhaustive: true
    # Imports run one way. Each rule lists the packages of this module that a layer may use.
    depguard:
      rules:
        machinery:
          files: ["**/internal/{admit,batch,budget,connlimit,feed,job,joincode,name,reason,refusal,sheet,uptime}/*.go", "!$test"]
          list-mode: lax
          deny: &module [{pkg: digitduel/, desc: imports run one way; see docs/architecture.md}]
          allow: [digitduel/internal/admit, digitduel/internal/job, digitduel/internal/reason, digitduel/internal/refusal]
        expressions and decks:
          files: ["**/internal/game/{expr,deck,solver}/**", "!$test"]
          list-mode: lax
          deny: *module
          allow: [digitduel/internal/game/expr, digitduel/internal/game/deck, digitduel/internal/reason, digitduel/internal/refusal]
        rules:
          files: ["**/internal/game/{rules,review}/*.go", "!$test"]
          list-mode: lax
          deny: *module
          allow: [digitduel/internal/game/, digitduel/internal/name, digitduel/internal/reason, digitduel/internal/refusal]
        replay:
          files: ["**/internal/game/replay/*.go", "!$test"]
          list-mode: lax
          deny: *module
          allow: [digitduel/internal/game/rules]
        game:
          files: ["**/internal/game/*.go", "!$test"]
          list-mode: lax
          deny: *module
          allow: [digitduel/internal/game, digitduel/internal/admit, digitduel/internal/batch, digitduel/internal/budget, digitduel/internal/feed,
            digitduel/internal/job, digitduel/internal/name, digitduel/internal/joincode, digitduel/internal/reason, digitduel/internal/refusal]
        above the game:
          files: ["**/internal/{arena,store,app,metrics}/**", "**/migrations/*.go", "!**/storetest/*.go", "!$test"]
          list-mode: lax
          deny:
            - {pkg: digitduel/internal/api, desc: imports run one way}
            - {pkg: digitduel/internal/wire, desc: what is stored owes nothing to the API's format}
            - {pkg: digitduel/internal/web, desc: imports run one way}
            - {pkg: digitduel/internal/client, desc: imports run one way}
        services:
          files: ["**/internal/{api,arena}/**", "!$test"]
          list-mode: lax
          deny: [{pkg: digitduel/internal/store, desc: a service declares the store that it needs}]
        clients:
          files: ["**/internal/{client,wire,web}/*.go", "!$test"]
          list-mode: lax
          deny: *module
          allow: [digitduel/internal/wire, digitduel/sdk]
        product:
          files: ["**/{internal,cmd,migrations}/**", "!**/storetest/*.go", "!$test"]
          list-mode: lax
          deny: [{pkg: digitduel/test, desc: only tests use it}]
