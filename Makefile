VERSION ?= 0.2.0

# The same settings for every build, so that the operator and the tools share compiled packages.
export CGO_ENABLED := 0
export GOFLAGS := $(filter-out -trimpath -buildvcs=false,$(shell go env GOFLAGS)) -trimpath -buildvcs=false

.DEFAULT_GOAL := help
.PHONY: help build generate lint apidiff test test-programs fuzz demo

# $(call tool,PROGRAM,MODULE,PACKAGE[,BUILD FLAGS]) is the rule that builds bin/PROGRAM from the
# pinned module e2e/tools/MODULE. It depends on a stamp named after the pins' checksum, because a
# checkout makes them look new without changing them.
stamp = bin/.pins/$1.$(firstword $(shell cat e2e/tools/$2/go.mod e2e/tools/$2/go.sum | cksum))
define tool
bin/$1: $(call stamp,$1,$2)
	@echo "Building bin/$1 from source. The first build of a large program takes several minutes."
	@GOGC=400 go build -C e2e/tools/$2 $4 -o "$(CURDIR)/bin/$1" $3
	@touch $$@
$(call stamp,$1,$2):
	@mkdir -p $$(@D) && rm -f $$(@D)/$1.* && touch $$@
endef

# $(call programs,NAMES) are the targets for those programs that HEARTH_PROGRAMS does not supply.
programs = $(foreach name,$1,$(filter bin/$(name),$(call path,$(name))))
# $(call path,NAME) is where a program is, or will be.
path = $(firstword $(wildcard $(addsuffix /$1,$(subst :, ,$(HEARTH_PROGRAMS)))) bin/$1)

KUBERNETES_VERSION := $(lastword $(shell grep -o 'k8s.io/kubernetes v[0-9.]*' e2e/tools/kubernetes/go.mod))
version_package := k8s.io/component-base/version
kubernetes_flags := -ldflags "-s -w -X $(version_package).gitVersion=$(KUBERNETES_VERSION) \
	-X $(version_package).gitMajor=1 -X $(version_package).gitMinor=$(word 2,$(subst ., ,$(KUBERNETES_VERSION)))"

$(foreach name,kube-apiserver kube-controller-manager kube-scheduler kube-proxy kubeadm kubectl kubelet,\
	$(eval $(call tool,$(name),kubernetes,k8s.io/kubernetes/cmd/$(name),$(kubernetes_flags))))
$(eval $(call tool,etcd,etcd,go.etcd.io/etcd/server/v3))
$(eval $(call tool,coredns,coredns,.))
$(eval $(call tool,proxy-server,konnectivity,sigs.k8s.io/apiserver-network-proxy/cmd/server))
$(eval $(call tool,proxy-agent,konnectivity,sigs.k8s.io/apiserver-network-proxy/cmd/agent))
$(eval $(call tool,controller-gen,controller-gen,sigs.k8s.io/controller-tools/cmd/controller-gen))
$(eval $(call tool,apidiff,apidiff,golang.org/x/exp/cmd/apidiff))
$(eval $(call tool,golangci-lint,golangci-lint,github.com/golangci/golangci-lint/v2/cmd/golangci-lint))
$(eval $(call tool,helm,helm,helm.sh/helm/v4/cmd/helm))

sandbox_programs := $(call programs,etcd kube-apiserver kube-controller-manager kube-scheduler kubectl)

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  %-12s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

build: ## Build the operator as bin/hearth, and the plugin as bin/kubectl-hearth
	go build -ldflags "-X main.version=$(VERSION)" -o bin/hearth .
	go build -ldflags "-X main.version=$(VERSION)" -o bin/ ./cmd/kubectl-hearth

generate:: bin/controller-gen ## Regenerate everything that derives from the Go source
	rm -f charts/hearth/generated/crds/*.yaml
	bin/controller-gen object crd paths=./api/... output:crd:dir=charts/hearth/generated/crds
	sed -i -f config/crd/bounds.sed charts/hearth/generated/crds/*.yaml
	go run ./internal/apidoc charts/hearth/generated/crds/*.yaml >docs/api.md
	bin/controller-gen rbac:roleName=hearth-tenants paths=./... output:rbac:dir=config/rbac

# Cached findings keep the paths of the checkout that made them, which no exclusion matches in another.
lint: $(call programs,golangci-lint) ## Run the linters
	GOLANGCI_LINT_CACHE="$(CURDIR)/bin/.lint/$(firstword $(shell pwd | cksum))" $(call path,golangci-lint) run

# The commit of the latest release.
RELEASED := d60bcde020f3a31e2780bf9c9f008e06da867a81
released_api := bin/.api/$(RELEASED)
$(released_api): bin/apidiff
	@rm -rf $@.src && mkdir -p $@.src && git archive -o $@.src/all.tar $(RELEASED) && tar -xf $@.src/all.tar -C $@.src
	@cd $@.src && "$(CURDIR)/bin/apidiff" -m -w "$(CURDIR)/$@" hearth.dev/hearth
	@rm -rf $@.src

# apidiff succeeds whatever it finds. Of its report, only additions to api/, tests and programs may stand.
apidiff: $(released_api) ## Check that the release's Go names still work, and that only api/ has new ones
	bin/apidiff -m $< hearth.dev/hearth >bin/.api/report
	@cat bin/.api/report
	@! grep -qEv '^Compatible changes:$$|^- (\./api/.*|package .*/(e2e/[a-z]+|cmd/kubectl-hearth)): added$$' bin/.api/report

PACKAGES ?= ./...
test: test-programs ## Run the tests without root (RACE=1, PACKAGES=./e2e/gate, TESTFLAGS='-run FirstWrite -v')
	$(if $(filter 1,$(RACE)),CGO_ENABLED=1 go test -race,go test) -count=1 -parallel=2 -timeout=30m $(PACKAGES) $(TESTFLAGS)

FUZZTIME ?= 1m
fuzz: ## Fuzz the parsers of patches, flags, versions and kubeconfigs (FUZZTIME=1m for each)
	go test ./resources/patch -run '^$$' -fuzz FuzzPatch -fuzztime $(FUZZTIME)
	for name in Flags Version Kubeconfig; do \
		go test ./resources/controlplane -run '^$$' -fuzz Fuzz$$name -fuzztime $(FUZZTIME) || exit; done

# Included files add what their tests need with further test-programs:: rules.
test-programs:: $(sandbox_programs)

demo: $(sandbox_programs) ## Run the operator and a tenant on this machine, without root, until Ctrl-C
	@echo "Building the demo."
	@go build -o dist/demo ./e2e/demo
	@exec dist/demo

-include e2e/*.mk config/*.mk
