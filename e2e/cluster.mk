.PHONY: e2e node node-programs

node_programs := $(call programs,etcd kube-apiserver kube-controller-manager kube-scheduler kube-proxy kubeadm kubectl kubelet \
	coredns proxy-server proxy-agent)
node-programs: $(node_programs)

# On a given cluster, kube-apiserver only says which version the tenants get.
e2e: dist-local $(if $(HEARTH_E2E_KUBECONFIG),$(call programs,kubectl kube-apiserver),$(node_programs)) ## Test dist/ on a real node, as root (or HEARTH_E2E_KUBECONFIG=FILE)
	HEARTH_E2E_CHART=dist/hearth-$(VERSION).tgz HEARTH_E2E_IMAGE=$(IMAGE) \
		go test -tags e2e -count=1 -timeout=45m -v ./e2e/cluster $(TESTFLAGS)

node: dist-local $(node_programs) ## Open a shell beside a real node that has the image, as root
	@go build -o dist/node ./e2e/shell
	@dist/node -load dist/hearth-image.tar "$${SHELL:-sh}"

# The upgrade starts from the latest release, which is built from its commit.
released_dist := bin/.released/$(RELEASED)
$(released_dist)/dist/hearth-image.tar: $(call programs,helm)
	rm -rf $(released_dist) && mkdir -p $(released_dist) && git archive $(RELEASED) | tar -x -C $(released_dist)
	$(MAKE) -C $(released_dist) dist IMAGE=localhost/released HEARTH_PROGRAMS=$(abspath $(dir $(call path,helm)))

.PHONY: healing
healing: dist-local $(node_programs) $(call programs,versitygw) $(released_dist)/dist/hearth-image.tar ## Break and flood a managed etcd on a real node, as root
	HEARTH_E2E_CHART=dist/hearth-$(VERSION).tgz HEARTH_E2E_IMAGE=$(IMAGE) HEARTH_E2E_RELEASED=$(released_dist)/dist \
		go test -tags e2e -count=1 -timeout=1h -v ./e2e/cluster -run TestHealing $(TESTFLAGS)
