version: "2"

run:
  build-tags: [e2e]
  timeout: 20m

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - forbidigo
    - gocritic
    - gosec
    - intrange
    - lll
    - loggercheck
    - misspell
    - nilerr
    - noctx
    - nolintlint
    - nosprintfhostport
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    depguard:
      rules:
        everywhere:
          deny:
            - pkg: sigs.k8s.io/controller-runtime/pkg/client/fake
              desc: test against a real API server
            - pkg: k8s.io/client-go/kubernetes/fake
              desc: test against a real API server
            - pkg: k8s.io/client-go/dynamic/fake
              desc: test against a real API server
            - pkg: k8s.io/kubernetes
              desc: it is not a library; use the published modules
        api:
          files: ["${base-path}/api/**"]
          deny:
            - {pkg: hearth.dev/hearth/resources, desc: api imports nothing else of Hearth}
            - {pkg: hearth.dev/hearth/controllers, desc: api imports nothing else of Hearth}
            - {pkg: hearth.dev/hearth/soot, desc: api imports nothing else of Hearth}
            - {pkg: hearth.dev/hearth/internal, desc: api imports nothing else of Hearth}
        resources:
          files: ["${base-path}/resources/**"]
          deny:
            - {pkg: hearth.dev/hearth/controllers, desc: builders know no controller}
            - {pkg: hearth.dev/hearth/soot, desc: builders know no controller}
            - {pkg: sigs.k8s.io/controller-runtime/pkg/client, desc: builders take values and do no I/O}
        internal:
          files: ["${base-path}/internal/**"]
          deny:
            - {pkg: hearth.dev/hearth/controllers, desc: what both controllers share depends on neither}
            - {pkg: hearth.dev/hearth/soot, desc: what both controllers share depends on neither}
        controllers:
          files: ["${base-path}/controllers/**"]
          deny:
            - {pkg: hearth.dev/hearth/soot, desc: the two controllers meet only in status}
        soot:
          files: ["${base-path}/soot/**"]
          deny:
            - {pkg: hearth.dev/hearth/controllers, desc: the two controllers meet only in status}
        # Within a folder, imports run only downwards.
        reconcilers:
          files: ["${base-path}/controllers/internal/**"]
          deny:
            - {pkg: hearth.dev/hearth/controllers$, desc: the wiring is above every reconciler}
            - {pkg: hearth.dev/hearth/controllers/internal/tenant, desc: only the wiring knows this reconciler}
            - {pkg: hearth.dev/hearth/controllers/internal/kubeconfig, desc: only the wiring knows this reconciler}
            - {pkg: hearth.dev/hearth/controllers/internal/backup/restore, desc: only the wiring knows this reconciler}
        below-the-reconcilers:
          files: ["${base-path}/controllers/internal/{caches,owned,requeue,storage}/**"]
          deny:
            - {pkg: hearth.dev/hearth/controllers/internal/datastore, desc: it is above this package}
            - {pkg: hearth.dev/hearth/controllers/internal/clusterapi, desc: it is above this package}
        driver:
          files: ["${base-path}/controllers/**", "!**/storage/etcd/**", "!**/internal/datastore/**", "!$test"]
          deny:
            - {pkg: hearth.dev/hearth/controllers/internal/storage/etcd, desc: use storage.Driver}
            - {pkg: go.etcd.io, desc: use storage.Driver}
        below-the-manager:
          files: ["${base-path}/soot/internal/**"]
          deny:
            - {pkg: hearth.dev/hearth/soot$, desc: the manager is above its phases and proofs}
        black-box:
          files: ["${base-path}/e2e/**"]
          deny:
            - {pkg: hearth.dev/hearth/controllers, desc: these tests run the operator as a program}
            - {pkg: hearth.dev/hearth/soot, desc: these tests run the operator as a program}
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^(conditions\.Get(Reason|Message)|v1\.Condition\.(Reason|Message))$
          msg: status is output; decide from a field or a typed error
    lll:
      line-length: 120
    gocritic:
      # Tests' tables hold untidy input on purpose.
      disabled-checks: [mapKey]
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    warn-unused: false
    presets: [std-error-handling]
    rules:
      # Tests run programs and read files by names that they compute.
      - path: (^e2e/|^internal/sandbox/|_test\.go$)
        linters: [gosec]
      - path: _test\.go$
        linters: [forbidigo]
      - path-except: ^(controllers|soot)/
        linters: [forbidigo]
      # A marker cannot be wrapped.
      - source: '^\s*// \+'
        linters: [lll]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [hearth.dev/hearth]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
