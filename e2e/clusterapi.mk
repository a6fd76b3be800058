$(eval $(call tool,cluster-api-manager,cluster-api,sigs.k8s.io/cluster-api/core,-ldflags "-s -w"))
$(eval $(call tool,kubeadm-bootstrap-manager,cluster-api,sigs.k8s.io/cluster-api/bootstrap/kubeadm,-ldflags "-s -w"))
$(eval $(call tool,clusterctl,cluster-api,sigs.k8s.io/cluster-api/cmd/clusterctl,-ldflags "-s -w"))

test-programs:: $(call programs,cluster-api-manager kubeadm-bootstrap-manager clusterctl)
