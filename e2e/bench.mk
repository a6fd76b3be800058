.PHONY: bench

bench_programs := $(call programs,etcd kube-apiserver kube-controller-manager kube-scheduler kube-proxy kubeadm kubectl kubelet \
	coredns proxy-server etcdctl)

bench: dist-local $(bench_programs) ## Measure speed and size on an idle machine, as root (BENCHFLAGS='-rows fleet -tenants 200')
	@$(MAKE) --no-print-directory $(released_dist)/dist/hearth-image.tar
	@go build -o dist/hearth .
	@go build -o dist/bench ./e2e/bench
	dist/bench -chart dist/hearth-$(VERSION).tgz -image $(IMAGE) \
		-released $(CURDIR)/$(released_dist)/dist/linux-$(ARCH)/hearth $(BENCHFLAGS)
