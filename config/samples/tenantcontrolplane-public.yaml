# A tenant that users and workers reach from outside the management cluster.
apiVersion: hearth.dev/v1alpha1
kind: TenantControlPlane
metadata:
  name: production
spec:
  version: v1.37.2
  replicas: 3
  # Deleting this object keeps the data and the CAs for a later object of the same name.
  deletionPolicy: Retain
  # Point this name at the Service's load balancer.
  controlPlaneEndpoint:
    host: api.example.com
  service:
    type: LoadBalancer
    port: 443
  network:
    serviceCIDRs: [10.96.0.0/16]
    podCIDRs: [10.244.0.0/16]
  certificates:
    extraSANs: [api.internal.example.com]
    validity: 2160h
  apiServer:
    resources:
      requests: {cpu: 500m, memory: 1Gi}
