$(eval $(call tool,ginkgo,kubernetes,github.com/onsi/ginkgo/v2/ginkgo))
$(eval $(call tool,agnhost,kubernetes,k8s.io/kubernetes/test/images/agnhost,$(kubernetes_flags)))
$(eval $(call tool,nonewprivs,kubernetes,k8s.io/kubernetes/test/images/nonewprivs))
$(eval $(call tool,sample-apiserver,kubernetes,k8s.io/sample-apiserver,$(kubernetes_flags)))

bin/e2e.test: $(call stamp,ginkgo,kubernetes)
	@echo "Building bin/e2e.test from source. This takes several minutes."
	@GOGC=400 go test -C e2e/tools/kubernetes -c -vet=off $(kubernetes_flags) -o "$(CURDIR)/$@" k8s.io/kubernetes/test/e2e

.PHONY: conformance
conformance: dist-local $(node_programs) bin/ginkgo bin/agnhost bin/nonewprivs bin/sample-apiserver bin/e2e.test ## Run Kubernetes' conformance tests on two real workers, as root (FOCUS=REGEXP)
	HEARTH_E2E_CHART=dist/hearth-$(VERSION).tgz HEARTH_E2E_IMAGE=$(IMAGE) HEARTH_CONFORMANCE_FOCUS='$(FOCUS)' \
	HEARTH_CONFORMANCE_SOURCE="$$(go list -C e2e/tools/kubernetes -m -f '{{.Dir}}' k8s.io/kubernetes)" \
		go test -tags e2e -count=1 -timeout=4h -v ./e2e/cluster -run TestConformance
