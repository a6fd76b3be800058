# One release of each minor version that bin/ does not have. Each takes several minutes to build, once.
KUBERNETES_VERSIONS ?= v1.31.14 v1.32.13 v1.33.13 v1.34.4 v1.35.12 v1.36.8
version_directories := $(addprefix bin/kubernetes/,$(KUBERNETES_VERSIONS))

.PHONY: test-versions
test-versions: $(version_directories) ## Run a tenant, and kubeadm, of every supported minor version
	HEARTH_PROGRAMS=$(CURDIR)/bin$(subst $() ,,$(addprefix :$(CURDIR)/,$(version_directories)))$(HEARTH_PROGRAMS:%=:%) \
		$(MAKE) test PACKAGES='./e2e/workers ./e2e/storage' TESTFLAGS='-v -run "TestEachVersion|TestNeighboursThatCome"'

bin/kubernetes/%:
	e2e/tools/build-kubernetes $* $@

test-programs:: $(call programs,kubeadm)
