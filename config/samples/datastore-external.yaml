# Your own etcd, which must require client certificates and have authentication enabled.
# Give Hearth the CA that it trusts for clients:
#   kubectl -n hearth-system create secret generic etcd-ca --from-file=ca.crt --from-file=ca.key
apiVersion: hearth.dev/v1alpha1
kind: DataStore
metadata:
  name: external
  namespace: hearth-system
spec:
  allowedNamespaces: [team-a, team-b]
  etcd:
    endpoints:
      - https://etcd-0.example.com:2379
      - https://etcd-1.example.com:2379
      - https://etcd-2.example.com:2379
    credentials:
      caSecretName: etcd-ca
