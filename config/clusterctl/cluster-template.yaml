# A Cluster with a control plane and no machines. For workers, add your infrastructure provider's
# infrastructureRef and a MachineDeployment.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: ${CLUSTER_NAME}
spec:
  clusterNetwork:
    services:
      cidrBlocks: ["${SERVICE_CIDR:=10.96.0.0/16}"]
    pods:
      cidrBlocks: ["${POD_CIDR:=10.244.0.0/16}"]
  controlPlaneRef:
    apiGroup: hearth.dev
    kind: TenantControlPlane
    name: ${CLUSTER_NAME}
---
apiVersion: hearth.dev/v1alpha1
kind: TenantControlPlane
metadata:
  name: ${CLUSTER_NAME}
  labels:
    # With this label the control plane waits for its Cluster, whichever is applied first.
    cluster.x-k8s.io/cluster-name: ${CLUSTER_NAME}
spec:
  version: ${KUBERNETES_VERSION}
  replicas: ${CONTROL_PLANE_MACHINE_COUNT}
  dataStoreRef:
    name: ${HEARTH_DATASTORE:=default}
  service:
    type: ${HEARTH_SERVICE_TYPE:=LoadBalancer}
