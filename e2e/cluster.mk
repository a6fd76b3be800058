.PHONY: e2e node node-programs

node_programs := $(call programs,etcd kube-apiserver kube-controller-manager kube-scheduler kube-proxy kubeadm kubectl kubelet \
	coredns proxy-server proxy-agent)
node-programs: $(node_programs)

# On a given cluster, kube-apiserver only says which version the tenants get.
e2e: dist $(if $(HEARTH_E2E_KUBECONFIG),$(call programs,kubectl kube-apiserver),$(node_programs)) ## Test dist/ on a real node, as root (or HEARTH_E2E_KUBECONFIG=FILE)
	HEARTH_E2E_CHART=dist/hearth-$(VERSION).tgz HEARTH_E2E_IMAGE=$(IMAGE) \
		go test -tags e2e -count=1 -timeout=45m -v ./e2e/cluster $(TESTFLAGS)

node: dist $(node_programs) ## Open a shell beside a real node that has the image, as root
	@go build -o dist/node ./e2e/shell
	@dist/node -load dist/hearth-image.tar "$${SHELL:-sh}"
