# An etcd that Hearth runs. A DataStore lives in the operator's namespace.
apiVersion: hearth.dev/v1alpha1
kind: DataStore
metadata:
  name: default
  namespace: hearth-system
spec:
  allowedNamespaces: ["*"]
  etcd:
    managed:
      replicas: 3
      volumeSize: 10Gi
