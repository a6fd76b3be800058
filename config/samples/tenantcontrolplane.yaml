# The smallest tenant: two replicas on the DataStore "default", behind a ClusterIP.
apiVersion: hearth.dev/v1alpha1
kind: TenantControlPlane
metadata:
  name: demo
spec:
  version: v1.37.2
