# Recorded by make compat-fixtures. Its keys were made for this file, and guard nothing.
dataStoreUID: a44e3ada-28f1-451e-8d0b-bccaa329644a
deployment:
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      hearth.dev/applied: f9b09bd60b43320fdab2a403
    creationTimestamp: "2026-12-25T15:54:48Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: plain
    managedFields:
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:hearth.dev/applied: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
          f:ownerReferences:
            k:{"uid":"ca5841c4-4685-4393-b166-b493085a597e"}: {}
        f:spec:
          f:progressDeadlineSeconds: {}
          f:replicas: {}
          f:revisionHistoryLimit: {}
          f:selector: {}
          f:strategy:
            f:rollingUpdate:
              f:maxSurge: {}
              f:maxUnavailable: {}
            f:type: {}
          f:template:
            f:metadata:
              f:annotations:
                f:hearth.dev/certificates-checksum: {}
                f:hearth.dev/config-checksum: {}
                f:hearth.dev/version: {}
                f:kubectl.kubernetes.io/default-container: {}
              f:labels:
                f:app.kubernetes.io/component: {}
                f:app.kubernetes.io/managed-by: {}
                f:hearth.dev/tenant: {}
            f:spec:
              f:automountServiceAccountToken: {}
              f:containers:
                k:{"name":"kube-apiserver"}:
                  .: {}
                  f:args: {}
                  f:command: {}
                  f:env:
                    k:{"name":"POD_IP"}:
                      .: {}
                      f:name: {}
                      f:valueFrom:
                        f:fieldRef: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:livenessProbe:
                    f:failureThreshold: {}
                    f:httpGet:
                      f:path: {}
                      f:port: {}
                      f:scheme: {}
                    f:initialDelaySeconds: {}
                    f:periodSeconds: {}
                    f:timeoutSeconds: {}
                  f:name: {}
                  f:ports:
                    k:{"containerPort":6443,"protocol":"TCP"}:
                      .: {}
                      f:containerPort: {}
                      f:name: {}
                      f:protocol: {}
                  f:readinessProbe:
                    f:failureThreshold: {}
                    f:httpGet:
                      f:path: {}
                      f:port: {}
                      f:scheme: {}
                    f:periodSeconds: {}
                    f:timeoutSeconds: {}
                  f:resources:
                    f:requests:
                      f:cpu: {}
                      f:memory: {}
                  f:securityContext:
                    f:allowPrivilegeEscalation: {}
                    f:capabilities:
                      f:add: {}
                      f:drop: {}
                    f:readOnlyRootFilesystem: {}
                  f:terminationMessagePolicy: {}
                  f:volumeMounts:
                    k:{"mountPath":"/etc/kubernetes/config"}:
                      .: {}
                      f:mountPath: {}
                      f:name: {}
                      f:readOnly: {}
                    k:{"mountPath":"/etc/kubernetes/pki"}:
                      .: {}
                      f:mountPath: {}
                      f:name: {}
                      f:readOnly: {}
                k:{"name":"kube-controller-manager"}:
                  .: {}
                  f:args: {}
                  f:command: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:livenessProbe:
                    f:failureThreshold: {}
                    f:httpGet:
                      f:path: {}
                      f:port: {}
                      f:scheme: {}
                    f:periodSeconds: {}
                    f:timeoutSeconds: {}
                  f:name: {}
                  f:ports:
                    k:{"containerPort":10257,"protocol":"TCP"}:
                      .: {}
                      f:containerPort: {}
                      f:name: {}
                      f:protocol: {}
                  f:resources:
                    f:requests:
                      f:cpu: {}
                      f:memory: {}
                  f:securityContext:
                    f:allowPrivilegeEscalation: {}
                    f:capabilities:
                      f:drop: {}
                    f:readOnlyRootFilesystem: {}
                  f:startupProbe:
                    f:failureThreshold: {}
                    f:httpGet:
                      f:path: {}
                      f:port: {}
                      f:scheme: {}
                    f:periodSeconds: {}
                    f:timeoutSeconds: {}
                  f:terminationMessagePolicy: {}
                  f:volumeMounts:
                    k:{"mountPath":"/etc/kubernetes/pki"}:
                      .: {}
                      f:mountPath: {}
                      f:name: {}
                      f:readOnly: {}
                k:{"name":"kube-scheduler"}:
                  .: {}
                  f:args: {}
                  f:command: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:livenessProbe:
                    f:failureThreshold: {}
                    f:httpGet:
                      f:path: {}
                      f:port: {}
                      f:scheme: {}
                    f:periodSeconds: {}
                    f:timeoutSeconds: {}
                  f:name: {}
                  f:ports:
                    k:{"containerPort":10259,"protocol":"TCP"}:
                      .: {}
                      f:containerPort: {}
                      f:name: {}
                      f:protocol: {}
                  f:resources:
                    f:requests:
                      f:cpu: {}
                      f:memory: {}
                  f:securityContext:
                    f:allowPrivilegeEscalation: {}
                    f:capabilities:
                      f:drop: {}
                    f:readOnlyRootFilesystem: {}
                  f:startupProbe:
                    f:failureThreshold: {}
                    f:httpGet:
                      f:path: {}
                      f:port: {}
                      f:scheme: {}
                    f:periodSeconds: {}
                    f:timeoutSeconds: {}
                  f:terminationMessagePolicy: {}
                  f:volumeMounts:
                    k:{"mountPath":"/etc/kubernetes/pki"}:
                      .: {}
                      f:mountPath: {}
                      f:name: {}
                      f:readOnly: {}
              f:enableServiceLinks: {}
              f:securityContext:
                f:fsGroup: {}
                f:runAsGroup: {}
                f:runAsNonRoot: {}
                f:runAsUser: {}
                f:seccompProfile:
                  f:type: {}
              f:topologySpreadConstraints:
                k:{"topologyKey":"kubernetes.io/hostname","whenUnsatisfiable":"ScheduleAnyway"}:
                  .: {}
                  f:labelSelector: {}
                  f:matchLabelKeys: {}
                  f:maxSkew: {}
                  f:topologyKey: {}
                  f:whenUnsatisfiable: {}
                k:{"topologyKey":"topology.kubernetes.io/zone","whenUnsatisfiable":"ScheduleAnyway"}:
                  .: {}
                  f:labelSelector: {}
                  f:matchLabelKeys: {}
                  f:maxSkew: {}
                  f:topologyKey: {}
                  f:whenUnsatisfiable: {}
              f:volumes:
                k:{"name":"config"}:
                  .: {}
                  f:name: {}
                  f:secret:
                    f:defaultMode: {}
                    f:secretName: {}
                k:{"name":"kube-apiserver"}:
                  .: {}
                  f:name: {}
                  f:projected:
                    f:defaultMode: {}
                    f:sources: {}
                k:{"name":"kube-controller-manager"}:
                  .: {}
                  f:name: {}
                  f:projected:
                    f:defaultMode: {}
                    f:sources: {}
                k:{"name":"kube-scheduler"}:
                  .: {}
                  f:name: {}
                  f:projected:
                    f:defaultMode: {}
                    f:sources: {}
      manager: hearth
      operation: Apply
      time: "2026-12-25T15:54:48Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:deployment.kubernetes.io/revision: {}
        f:status:
          f:conditions:
            .: {}
            k:{"type":"Available"}:
              .: {}
              f:lastTransitionTime: {}
              f:lastUpdateTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Progressing"}:
              .: {}
              f:lastTransitionTime: {}
              f:lastUpdateTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:observedGeneration: {}
          f:replicas: {}
          f:terminatingReplicas: {}
          f:unavailableReplicas: {}
          f:updatedReplicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T15:54:48Z"
    name: plain
    namespace: test-c9c2ln
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: ca5841c4-4685-4393-b166-b493085a597e
    resourceVersion: "277"
    uid: d684bbc7-0db9-46de-952a-4a1777d11529
  spec:
    progressDeadlineSeconds: 300
    replicas: 2
    revisionHistoryLimit: 2
    selector:
      matchLabels:
        app.kubernetes.io/component: control-plane
        app.kubernetes.io/managed-by: hearth
        hearth.dev/tenant: plain
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        annotations:
          hearth.dev/certificates-checksum: a31fbc7bc810a86b27045d04beb9f8a6
          hearth.dev/config-checksum: 272321c3b1979738177376dc015efdb3
          hearth.dev/version: v1.34.3
          kubectl.kubernetes.io/default-container: kube-apiserver
        labels:
          app.kubernetes.io/component: control-plane
          app.kubernetes.io/managed-by: hearth
          hearth.dev/tenant: plain
      spec:
        automountServiceAccountToken: false
        containers:
        - args:
          - --advertise-address=$(POD_IP)
          - --secure-port=6443
          - --endpoint-reconciler-type=none
          - --service-cluster-ip-range=10.96.0.0/16
          - --allow-privileged=true
          - --profiling=false
          - --authorization-config=/etc/kubernetes/config/authorization.yaml
          - --enable-admission-plugins=NodeRestriction
          - --enable-bootstrap-token-auth=true
          - --shutdown-delay-duration=5s
          - --shutdown-send-retry-after=true
          - --shutdown-watch-termination-grace-period=2s
          - --client-ca-file=/etc/kubernetes/pki/ca.crt
          - --tls-cert-file=/etc/kubernetes/pki/apiserver.crt
          - --tls-private-key-file=/etc/kubernetes/pki/apiserver.key
          - --kubelet-client-certificate=/etc/kubernetes/pki/apiserver-kubelet-client.crt
          - --kubelet-client-key=/etc/kubernetes/pki/apiserver-kubelet-client.key
          - --kubelet-preferred-address-types=InternalIP,ExternalIP,Hostname
          - --service-account-issuer=https://kubernetes.default.svc.cluster.local
          - --service-account-jwks-uri=https://kubernetes.default.svc.cluster.local/openid/v1/jwks
          - --service-account-key-file=/etc/kubernetes/pki/sa.pub
          - --service-account-signing-key-file=/etc/kubernetes/pki/sa.key
          - --proxy-client-cert-file=/etc/kubernetes/pki/front-proxy-client.crt
          - --proxy-client-key-file=/etc/kubernetes/pki/front-proxy-client.key
          - --requestheader-client-ca-file=/etc/kubernetes/pki/front-proxy-ca.crt
          - --requestheader-allowed-names=front-proxy-client
          - --requestheader-username-headers=X-Remote-User
          - --requestheader-group-headers=X-Remote-Group
          - --requestheader-extra-headers-prefix=X-Remote-Extra-
          - --etcd-servers=https://127.58.116.1:2379
          - --etcd-prefix=/t4cb2c536e9b648e0e64c3b3d4b88e93
          - --etcd-cafile=/etc/kubernetes/pki/etcd-ca.crt
          - --etcd-certfile=/etc/kubernetes/pki/apiserver-etcd-client.crt
          - --etcd-keyfile=/etc/kubernetes/pki/apiserver-etcd-client.key
          - --etcd-compaction-interval=0
          - --encryption-provider-config=/etc/kubernetes/config/encryption.yaml
          command:
          - kube-apiserver
          env:
          - name: POD_IP
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: status.podIP
          image: registry.k8s.io/kube-apiserver:v1.34.3
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 8
            httpGet:
              path: /livez?exclude=etcd
              port: 6443
              scheme: HTTPS
            initialDelaySeconds: 60
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 10
          name: kube-apiserver
          ports:
          - containerPort: 6443
            name: https
            protocol: TCP
          readinessProbe:
            failureThreshold: 5
            httpGet:
              path: /readyz
              port: 6443
              scheme: HTTPS
            periodSeconds: 1
            successThreshold: 1
            timeoutSeconds: 10
          resources:
            requests:
              cpu: 100m
              memory: 320Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              add:
              - NET_BIND_SERVICE
              drop:
              - ALL
            readOnlyRootFilesystem: true
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
          - mountPath: /etc/kubernetes/config
            name: config
            readOnly: true
          - mountPath: /etc/kubernetes/pki
            name: kube-apiserver
            readOnly: true
        - args:
          - --kubeconfig=/etc/kubernetes/pki/controller-manager.conf
          - --authentication-kubeconfig=/etc/kubernetes/pki/controller-manager.conf
          - --authorization-kubeconfig=/etc/kubernetes/pki/controller-manager.conf
          - --authentication-skip-lookup=true
          - --client-ca-file=/etc/kubernetes/pki/ca.crt
          - --requestheader-client-ca-file=/etc/kubernetes/pki/front-proxy-ca.crt
          - --requestheader-allowed-names=front-proxy-client
          - --leader-elect=true
          - --profiling=false
          - --cluster-name=plain
          - --controllers=*,bootstrapsigner,tokencleaner
          - --use-service-account-credentials=true
          - --root-ca-file=/etc/kubernetes/pki/ca.crt
          - --service-account-private-key-file=/etc/kubernetes/pki/sa.key
          - --cluster-signing-cert-file=/etc/kubernetes/pki/signing-ca.crt
          - --cluster-signing-key-file=/etc/kubernetes/pki/signing-ca.key
          - --allocate-node-cidrs=true
          - --cluster-cidr=10.244.0.0/16
          - --service-cluster-ip-range=10.96.0.0/16
          command:
          - kube-controller-manager
          image: registry.k8s.io/kube-controller-manager:v1.34.3
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 8
            httpGet:
              path: /healthz
              port: 10257
              scheme: HTTPS
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 10
          name: kube-controller-manager
          ports:
          - containerPort: 10257
            name: controllers
            protocol: TCP
          resources:
            requests:
              cpu: 25m
              memory: 96Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
              - ALL
            readOnlyRootFilesystem: true
          startupProbe:
            failureThreshold: 300
            httpGet:
              path: /healthz
              port: 10257
              scheme: HTTPS
            periodSeconds: 1
            successThreshold: 1
            timeoutSeconds: 10
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
          - mountPath: /etc/kubernetes/pki
            name: kube-controller-manager
            readOnly: true
        - args:
          - --kubeconfig=/etc/kubernetes/pki/scheduler.conf
          - --authentication-kubeconfig=/etc/kubernetes/pki/scheduler.conf
          - --authorization-kubeconfig=/etc/kubernetes/pki/scheduler.conf
          - --authentication-skip-lookup=true
          - --client-ca-file=/etc/kubernetes/pki/ca.crt
          - --requestheader-client-ca-file=/etc/kubernetes/pki/front-proxy-ca.crt
          - --requestheader-allowed-names=front-proxy-client
          - --leader-elect=true
          - --profiling=false
          command:
          - kube-scheduler
          image: registry.k8s.io/kube-scheduler:v1.34.3
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 8
            httpGet:
              path: /livez
              port: 10259
              scheme: HTTPS
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 10
          name: kube-scheduler
          ports:
          - containerPort: 10259
            name: scheduler
            protocol: TCP
          resources:
            requests:
              cpu: 10m
              memory: 48Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
              - ALL
            readOnlyRootFilesystem: true
          startupProbe:
            failureThreshold: 300
            httpGet:
              path: /livez
              port: 10259
              scheme: HTTPS
            periodSeconds: 1
            successThreshold: 1
            timeoutSeconds: 10
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
          - mountPath: /etc/kubernetes/pki
            name: kube-scheduler
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: false
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext:
          fsGroup: 65532
          runAsGroup: 65532
          runAsNonRoot: true
          runAsUser: 65532
          seccompProfile:
            type: RuntimeDefault
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app.kubernetes.io/component: control-plane
              app.kubernetes.io/managed-by: hearth
              hearth.dev/tenant: plain
          matchLabelKeys:
          - pod-template-hash
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
        - labelSelector:
            matchLabels:
              app.kubernetes.io/component: control-plane
              app.kubernetes.io/managed-by: hearth
              hearth.dev/tenant: plain
          matchLabelKeys:
          - pod-template-hash
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
        volumes:
        - name: config
          secret:
            defaultMode: 288
            secretName: plain-config
        - name: kube-apiserver
          projected:
            defaultMode: 288
            sources:
            - secret:
                items:
                - key: ca.crt
                  path: ca.crt
                - key: front-proxy-ca.crt
                  path: front-proxy-ca.crt
                - key: etcd-ca.crt
                  path: etcd-ca.crt
                - key: sa.pub
                  path: sa.pub
                - key: apiserver.crt
                  path: apiserver.crt
                - key: apiserver.key
                  path: apiserver.key
                - key: apiserver-kubelet-client.crt
                  path: apiserver-kubelet-client.crt
                - key: apiserver-kubelet-client.key
                  path: apiserver-kubelet-client.key
                - key: front-proxy-client.crt
                  path: front-proxy-client.crt
                - key: front-proxy-client.key
                  path: front-proxy-client.key
                - key: apiserver-etcd-client.crt
                  path: apiserver-etcd-client.crt
                - key: apiserver-etcd-client.key
                  path: apiserver-etcd-client.key
                name: plain-certs
            - secret:
                items:
                - key: tls.crt
                  path: sa.crt
                - key: tls.key
                  path: sa.key
                name: plain-sa
        - name: kube-controller-manager
          projected:
            defaultMode: 288
            sources:
            - secret:
                items:
                - key: ca.crt
                  path: ca.crt
                - key: front-proxy-ca.crt
                  path: front-proxy-ca.crt
                - key: controller-manager.conf
                  path: controller-manager.conf
                name: plain-certs
            - secret:
                items:
                - key: tls.crt
                  path: signing-ca.crt
                - key: tls.key
                  path: signing-ca.key
                name: plain-ca
            - secret:
                items:
                - key: tls.crt
                  path: sa.crt
                - key: tls.key
                  path: sa.key
                name: plain-sa
        - name: kube-scheduler
          projected:
            defaultMode: 288
            sources:
            - secret:
                items:
                - key: ca.crt
                  path: ca.crt
                - key: front-proxy-ca.crt
                  path: front-proxy-ca.crt
                - key: scheduler.conf
                  path: scheduler.conf
                name: plain-certs
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T15:54:48Z"
      lastUpdateTime: "2026-12-25T15:54:48Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T15:54:48Z"
      lastUpdateTime: "2026-12-25T15:54:48Z"
      message: ReplicaSet "plain-6fd5c48596" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    replicas: 2
    terminatingReplicas: 0
    unavailableReplicas: 2
    updatedReplicas: 2
etcd:
  /t4cb2c536e9b648e0e64c3b3d4b88e93/_hearth/claims/ca5841c4-4685-4393-b166-b493085a597e: '{"namespace":"test-c9c2ln","name":"plain","dataStoreUID":"a44e3ada-28f1-451e-8d0b-bccaa329644a"}'
  /t4cb2c536e9b648e0e64c3b3d4b88e93/_hearth/marker: '{"network":{"serviceCIDRs":["10.96.0.0/16"],"podCIDRs":["10.244.0.0/16"],"clusterDomain":"cluster.local"}}'
etcdEndpoint: https://127.58.116.1:2379
secrets:
- data:
    admin.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWUzA5RVVUTlZPRmN6VTBRd1EwSnBiblJTV2psWk1GRnBNbkZ2ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPVkZFMVRrUm9ZVVozTUhwT2FrVjVUV3BKZUFwT1ZGVXdUa1JvWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRNVUppVXpjek9DODNWWEJ0Y2sxMFR6UXJTV3N6TWxGUlZtRlRZWFZYVld0cldtVndiM0pKVnpZeFVsTnJTSGhtVEVKbloyNEtRbTh5YmxrNWRqZDJkbHBMVFVwRVRpOUpVV2RtWkN0aVRuaFZMMGQ2WkZkdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZVRktXbnBzWmtFclZVRnNNV1pMZVdaNlZHdExNVnBJVTBSYU9IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUV6UjAxdlVpOURlbEZzUVc0S1JETk9OWGhNTjBsUlZVWlFkM1psTUc5cFZWSlpkRVJ2YVhkVE4xcFNXVU5KVVVOM2IwWlFRbUZMS3pOd1dUZFhaVVF3UlhJdk5ISkljbXQ1WkdvNE1ncGlUblp2YjFreldWSkhTemwyUVQwOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgc2VydmVyOiBodHRwczovLzEyNy41OC4xMTMuMTYyOjY0NDMKICBuYW1lOiBwbGFpbgpjb250ZXh0czoKLSBjb250ZXh0OgogICAgY2x1c3RlcjogcGxhaW4KICAgIHVzZXI6IGt1YmVybmV0ZXMtYWRtaW4KICBuYW1lOiBrdWJlcm5ldGVzLWFkbWluQHBsYWluCmN1cnJlbnQtY29udGV4dDoga3ViZXJuZXRlcy1hZG1pbkBwbGFpbgpraW5kOiBDb25maWcKdXNlcnM6Ci0gbmFtZToga3ViZXJuZXRlcy1hZG1pbgogIHVzZXI6CiAgICBjbGllbnQtY2VydGlmaWNhdGUtZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNVSnhha05EUVZVclowRjNTVUpCWjBsVlV6UjFVWEpGU1hseVdUTjBMM2hpTURKbldFMVVRalJxTlV4amQwTm5XVWxMYjFwSmVtb3dSVUYzU1hjS1JsUkZWRTFDUlVkQk1WVkZRWGhOUzJFelZtbGFXRXAxV2xoU2JHTjZRV1ZHZHpCNVRtcEZlVTFxVlhoT1ZGRTFUa1JvWVVaM01IbE9la1Y1VFdwVmVBcE9WRlV3VGtSb1lVMUVkM2hJZWtGa1FtZE9Wa0pCYjFSR2JYUXhXVzFXYUZwSE1EWlpNbmd4WXpOU2JHTnBNV2hhUnpGd1ltNU5lRWRVUVZoQ1owNVdDa0pCVFZSRlIzUXhXVzFXZVdKdFZqQmFXRTEwV1ZkU2RHRlhOSGRYVkVGVVFtZGpjV2hyYWs5UVVVbENRbWRuY1docmFrOVFVVTFDUW5kT1EwRkJVMlVLUzJveVQxZHliVTFrYW10Q1lWUTJWVUkxYldaalVYWjFiR0ZDV1d4RFYxTkdOVlpCVm1OQlYwRndkWEpqWlhGUE56bDVTbTAyZERJNFMxTXZVMHg1VlFwU1NVVXZSMjRyTjBGblVrWjBRM2wxZFhSU2NHOHhXWGRXUkVGUFFtZE9Wa2hST0VKQlpqaEZRa0ZOUTBKaFFYZEZkMWxFVmxJd2JFSkJkM2REWjFsSkNrdDNXVUpDVVZWSVFYZEpkMFJCV1VSV1VqQlVRVkZJTDBKQlNYZEJSRUZtUW1kT1ZraFRUVVZIUkVGWFowSlJRV3h1VDFZNFJEVlJRMWhXT0hKS0wwNEtUMUZ5Vm10a1NVNXVla0ZMUW1kbmNXaHJhazlRVVZGRVFXZE9Ta0ZFUWtkQmFVVkJLMFFyU25CRWJWQmpNSE01WmpOSE1YaFVWWGcyTURKaFJsSjFWQW92YzJvek5GZHVNV1poZUZrd2JrRkRTVkZEZVdaNFIyaFJiVTlOWjJGVVVVVklRbTlRT0haTVNsSlRiRUpYU3l0MWNXTnVSblJVY0daM1pURk1RVDA5Q2kwdExTMHRSVTVFSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLCiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVXhvUVVneWEyNUhaekZPWmpKYU5UQklVWFExTVROVFQzcE1aSGwxV1VOd0wwaHFTMk5WTW14SFJFWnZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRmJtbHZPV3BzY1RWcVNGazFRVmRySzJ4QlpWcHVNMFZNTjNCWFoxZEtVV3hyYUdWV1VVWllRVVpuUzJKeE0waHhhblV2WXdwcFduVnlaSFpEYTNZd2FUaHNSVk5DVUhod0wzVjNTVVZTWWxGemNuSnlWV0ZSUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
    admin.svc: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWUzA5RVVUTlZPRmN6VTBRd1EwSnBiblJTV2psWk1GRnBNbkZ2ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPVkZFMVRrUm9ZVVozTUhwT2FrVjVUV3BKZUFwT1ZGVXdUa1JvWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRNVUppVXpjek9DODNWWEJ0Y2sxMFR6UXJTV3N6TWxGUlZtRlRZWFZYVld0cldtVndiM0pKVnpZeFVsTnJTSGhtVEVKbloyNEtRbTh5YmxrNWRqZDJkbHBMVFVwRVRpOUpVV2RtWkN0aVRuaFZMMGQ2WkZkdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZVRktXbnBzWmtFclZVRnNNV1pMZVdaNlZHdExNVnBJVTBSYU9IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUV6UjAxdlVpOURlbEZzUVc0S1JETk9OWGhNTjBsUlZVWlFkM1psTUc5cFZWSlpkRVJ2YVhkVE4xcFNXVU5KVVVOM2IwWlFRbUZMS3pOd1dUZFhaVVF3UlhJdk5ISkljbXQ1WkdvNE1ncGlUblp2YjFreldWSkhTemwyUVQwOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgc2VydmVyOiBodHRwczovL3BsYWluLnRlc3QtYzljMmxuLnN2Yzo2NDQzCiAgbmFtZTogcGxhaW4KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IHBsYWluCiAgICB1c2VyOiBrdWJlcm5ldGVzLWFkbWluCiAgbmFtZToga3ViZXJuZXRlcy1hZG1pbkBwbGFpbgpjdXJyZW50LWNvbnRleHQ6IGt1YmVybmV0ZXMtYWRtaW5AcGxhaW4Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IGt1YmVybmV0ZXMtYWRtaW4KICB1c2VyOgogICAgY2xpZW50LWNlcnRpZmljYXRlLWRhdGE6IExTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp4YWtORFFWVXJaMEYzU1VKQlowbFZVelIxVVhKRlNYbHlXVE4wTDNoaU1ESm5XRTFVUWpScU5VeGpkME5uV1VsTGIxcEplbW93UlVGM1NYY0tSbFJGVkUxQ1JVZEJNVlZGUVhoTlMyRXpWbWxhV0VwMVdsaFNiR042UVdWR2R6QjVUbXBGZVUxcVZYaE9WRkUxVGtSb1lVWjNNSGxPZWtWNVRXcFZlQXBPVkZVd1RrUm9ZVTFFZDNoSWVrRmtRbWRPVmtKQmIxUkdiWFF4V1cxV2FGcEhNRFpaTW5neFl6TlNiR05wTVdoYVJ6RndZbTVOZUVkVVFWaENaMDVXQ2tKQlRWUkZSM1F4V1cxV2VXSnRWakJhV0UxMFdWZFNkR0ZYTkhkWFZFRlVRbWRqY1docmFrOVFVVWxDUW1kbmNXaHJhazlRVVUxQ1FuZE9RMEZCVTJVS1Myb3lUMWR5YlUxa2FtdENZVlEyVlVJMWJXWmpVWFoxYkdGQ1dXeERWMU5HTlZaQlZtTkJWMEZ3ZFhKalpYRlBOemw1U20wMmRESTRTMU12VTB4NVZRcFNTVVV2UjI0ck4wRm5Va1owUTNsMWRYUlNjRzh4V1hkV1JFRlBRbWRPVmtoUk9FSkJaamhGUWtGTlEwSmhRWGRGZDFsRVZsSXdiRUpCZDNkRFoxbEpDa3QzV1VKQ1VWVklRWGRKZDBSQldVUldVakJVUVZGSUwwSkJTWGRCUkVGbVFtZE9Wa2hUVFVWSFJFRlhaMEpSUVd4dVQxWTRSRFZSUTFoV09ISktMMDRLVDFGeVZtdGtTVTV1ZWtGTFFtZG5jV2hyYWs5UVVWRkVRV2RPU2tGRVFrZEJhVVZCSzBRclNuQkViVkJqTUhNNVpqTkhNWGhVVlhnMk1ESmhSbEoxVkFvdmMyb3pORmR1TVdaaGVGa3dia0ZEU1ZGRGVXWjRSMmhSYlU5TloyRlVVVVZJUW05UU9IWk1TbEpUYkVKWFN5dDFjV051Um5SVWNHWjNaVEZNUVQwOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgY2xpZW50LWtleS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJGUXlCUVVrbFdRVlJGSUV0RldTMHRMUzB0Q2sxSVkwTkJVVVZGU1V4b1FVZ3lhMjVIWnpGT1pqSmFOVEJJVVhRMU1UTlRUM3BNWkhsMVdVTndMMGhxUzJOVk1teEhSRVp2UVc5SFEwTnhSMU5OTkRrS1FYZEZTRzlWVVVSUlowRkZibWx2T1dwc2NUVnFTRmsxUVZkcksyeEJaVnB1TTBWTU4zQlhaMWRLVVd4cmFHVldVVVpZUVVablMySnhNMGh4YW5Vdll3cHBXblZ5WkhaRGEzWXdhVGhzUlZOQ1VIaHdMM1YzU1VWU1lsRnpjbkp5VldGUlBUMEtMUzB0TFMxRlRrUWdSVU1nVUZKSlZrRlVSU0JMUlZrdExTMHRMUW89Cg==
  metadata:
    annotations:
      hearth.dev/applied: bc299b993ff2227c20a10f8c
    creationTimestamp: "2026-12-25T15:54:48Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: plain
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:admin.conf: {}
          f:admin.svc: {}
        f:metadata:
          f:annotations:
            f:hearth.dev/applied: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
          f:ownerReferences:
            k:{"uid":"ca5841c4-4685-4393-b166-b493085a597e"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-25T15:54:48Z"
    name: plain-admin-kubeconfig
    namespace: test-c9c2ln
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: ca5841c4-4685-4393-b166-b493085a597e
    resourceVersion: "255"
    uid: 036076e1-ebb4-4554-ab15-03c03570221d
  type: Opaque
- data:
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoakNDQVN1Z0F3SUJBZ0lVS09EUTNVOFczU0QwQ0JpbnRSWjlZMFFpMnFvd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVFE1TkRoYUZ3MHpOakV5TWpJeApOVFUwTkRoYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTMUJiUzczOC83VXBtck10TzQrSWszMlFRVmFTYXVXVWtrWmVwb3JJVzYxUlNrSHhmTEJnZ24KQm8yblk5djd2dlpLTUpETi9JUWdmZCtiTnhVL0d6ZFdvMWt3VnpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVUFKWnpsZkErVUFsMWZLeWZ6VGtLMVpIU0RaOHdGUVlEClZSMFJCQTR3RElJS2EzVmlaWEp1WlhSbGN6QUtCZ2dxaGtqT1BRUURBZ05KQURCR0FpRUEzR01vUi9DelFsQW4KRDNONXhMN0lRVUZQd3ZlMG9pVVJZdERvaXdTN1pSWUNJUUN3b0ZQQmFLKzNwWTdXZUQwRXIvNHJIcmt5ZGo4MgpiTnZvb1kzWVJHSzl2QT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUFSeGFWZE40bERwZml6eklUWjNsSlBjRDdkM0VsTXAzNXhQMk13NWpaYTJvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFdFFXMHU5L1ArMUtacXpMVHVQaUpOOWtFRldrbXJsbEpKR1hxYUt5RnV0VVVwQjhYeXdZSQpKd2FOcDJQYis3NzJTakNRemZ5RUlIM2ZtemNWUHhzM1ZnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    creationTimestamp: "2026-12-25T15:54:48Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: plain
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:tls.crt: {}
          f:tls.key: {}
        f:metadata:
          f:labels:
            .: {}
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
        f:type: {}
      manager: hearth
      operation: Update
      time: "2026-12-25T15:54:48Z"
    name: plain-ca
    namespace: test-c9c2ln
    resourceVersion: "246"
    uid: cf9fa9d5-3076-4082-9e69-7baa73e409e4
  type: cluster.x-k8s.io/secret
- data:
    apiserver-etcd-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsakNDQVR1Z0F3SUJBZ0lVVlhPYVhZY0pYMk9nL1djRGRBMERIbFREMEdVd0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXhNSFpYUmpaQzFqWVRBZUZ3MHlOakV5TWpVeE5UUTVORGhhRncweU56RXlNalV4TlRVMApORGhhTUNzeEtUQW5CZ05WQkFNVElIUTBZMkl5WXpVek5tVTVZalkwT0dVd1pUWTBZek5pTTJRMFlqZzRaVGt6Ck1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRSt5ZXV2ckM1Nk9QZ2lyZ09OeloyK08yaDZPd1YKQitiT0ViWWNZZXBDY28rMTFoN3NGV0pZMlQvMVBYTndwaVNrWGRhejRXRmRIYW5xQncyVXIzQ09OcU5XTUZRdwpEZ1lEVlIwUEFRSC9CQVFEQWdXZ01CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQXdHQTFVZEV3RUIvd1FDCk1BQXdId1lEVlIwakJCZ3dGb0FVT2xaelM4Q0RlNHc2N1ZFZjJGWnlwNlJkUG5Jd0NnWUlLb1pJemowRUF3SUQKU1FBd1JnSWhBTkEvcjRuRWRsRTQ3WVlrZTFBQ2JuQmVONVBxV0FrSk9sRVBvM3g2ZlJpY0FpRUFsbm5NRmdmZwpiZ2d4QTFKVTRaOUZ1bzJuTzBiVXRKd3owS0NtYkVTYlZSYz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    apiserver-etcd-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUlOelZGSVBtOW5jcllLYnJJMWxtM0dmZkRwa0l1blRBK3Q3VFVvZkQ5djRvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFK3lldXZyQzU2T1BnaXJnT056WjIrTzJoNk93VkIrYk9FYlljWWVwQ2NvKzExaDdzRldKWQoyVC8xUFhOd3BpU2tYZGF6NFdGZEhhbnFCdzJVcjNDT05nPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    apiserver-kubelet-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsakNDQVR1Z0F3SUJBZ0lVYjV0bFNreUQzai9vaEYzS0xVdm5pdk4rWjVRd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVFE1TkRoYUZ3MHlOekV5TWpVeApOVFUwTkRoYU1DZ3hKakFrQmdOVkJBTVRIV3QxWW1VdFlYQnBjMlZ5ZG1WeUxXdDFZbVZzWlhRdFkyeHBaVzUwCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRWJtOTQrbk5nODBxM3FveWcyalFWUHNaNnlVU0wKeFpyK3R5M2Q4b2l5TXFESXNuMHRPWVl3UlhVTU9nanp5dFRSMHdOK1kreEt6UVFNcDJLekNiRHFOcU5XTUZRdwpEZ1lEVlIwUEFRSC9CQVFEQWdXZ01CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQXdHQTFVZEV3RUIvd1FDCk1BQXdId1lEVlIwakJCZ3dGb0FVQUpaemxmQStVQWwxZkt5ZnpUa0sxWkhTRFo4d0NnWUlLb1pJemowRUF3SUQKU1FBd1JnSWhBTlc3a1VveWhSclhSZDVBSkxlU202eXMyRWNHQnMzbHFzMlVvdXZVbzlNS0FpRUFqZnJYVWZNWQp5cDhzcmdLcUkyV1BVd0NtSlJaQXk2bmNONFB6cWdnblhHYz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    apiserver-kubelet-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSURhM2lMUkc3eVRabTRQM0lES1ZCeHRuRE15RkpDSHFJalIyVVlzQVJReE5vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFYm05NCtuTmc4MHEzcW95ZzJqUVZQc1o2eVVTTHhacit0eTNkOG9peU1xRElzbjB0T1lZdwpSWFVNT2dqenl0VFIwd04rWSt4S3pRUU1wMkt6Q2JEcU5nPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    apiserver.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNPekNDQWVLZ0F3SUJBZ0lVZlUrYlIyRVdDdktpOGNVRk9kcHUyRWJsUkRZd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVFE1TkRoYUZ3MHlOekV5TWpVeApOVFUwTkRoYU1Ca3hGekFWQmdOVkJBTVREbXQxWW1VdFlYQnBjMlZ5ZG1WeU1Ga3dFd1lIS29aSXpqMENBUVlJCktvWkl6ajBEQVFjRFFnQUVrdTVtZHRMa1RuMDFyelp4cDN0ckY5NytMMzJRelJPaWtuQytxKzVlWGxJZnpCWHUKeXpFVGR2bDhORHZudVVZZEJaVlA0cS9nOEpXaDgrUFdQdUVnNEtPQ0FRb3dnZ0VHTUE0R0ExVWREd0VCL3dRRQpBd0lGb0RBVEJnTlZIU1VFRERBS0JnZ3JCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZCk1CYUFGQUNXYzVYd1BsQUpkWHlzbjgwNUN0V1IwZzJmTUlHdkJnTlZIUkVFZ2Fjd2dhU0NDbXQxWW1WeWJtVjAKWlhPQ0VtdDFZbVZ5Ym1WMFpYTXVaR1ZtWVhWc2RJSVdhM1ZpWlhKdVpYUmxjeTVrWldaaGRXeDBMbk4yWTRJawphM1ZpWlhKdVpYUmxjeTVrWldaaGRXeDBMbk4yWXk1amJIVnpkR1Z5TG14dlkyRnNnZ2xzYjJOaGJHaHZjM1NDCkZYQnNZV2x1TG5SbGMzUXRZemxqTW14dUxuTjJZNGNFQ21BQUFZY0Vmd0FBQVljRWZ6cHhvb2NRQUFBQUFBQUEKQUFBQUFBQUFBQUFBQVRBS0JnZ3Foa2pPUFFRREFnTkhBREJFQWlCWHdMbXk3bGRmbDIrMUdBUjdNcU5rZjNIdgpwRDdHQlBtMHQwZkFrNVBJWGdJZ1Z6RnV1dllTM1pxb2NWUmJBMDU4MnoxNURhWU11clp1aFFjdTA0eTQvYjQ9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    apiserver.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUZQVFZMa2JTekRveUthY2NkbHVmbHU1OE1WcFJyVG0ybW4wVXpuazNTNG1vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFa3U1bWR0TGtUbjAxcnpaeHAzdHJGOTcrTDMyUXpST2lrbkMrcSs1ZVhsSWZ6Qlh1eXpFVApkdmw4TkR2bnVVWWRCWlZQNHEvZzhKV2g4K1BXUHVFZzRBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoakNDQVN1Z0F3SUJBZ0lVS09EUTNVOFczU0QwQ0JpbnRSWjlZMFFpMnFvd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVFE1TkRoYUZ3MHpOakV5TWpJeApOVFUwTkRoYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTMUJiUzczOC83VXBtck10TzQrSWszMlFRVmFTYXVXVWtrWmVwb3JJVzYxUlNrSHhmTEJnZ24KQm8yblk5djd2dlpLTUpETi9JUWdmZCtiTnhVL0d6ZFdvMWt3VnpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVUFKWnpsZkErVUFsMWZLeWZ6VGtLMVpIU0RaOHdGUVlEClZSMFJCQTR3RElJS2EzVmlaWEp1WlhSbGN6QUtCZ2dxaGtqT1BRUURBZ05KQURCR0FpRUEzR01vUi9DelFsQW4KRDNONXhMN0lRVUZQd3ZlMG9pVVJZdERvaXdTN1pSWUNJUUN3b0ZQQmFLKzNwWTdXZUQwRXIvNHJIcmt5ZGo4MgpiTnZvb1kzWVJHSzl2QT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    controller-manager.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWUzA5RVVUTlZPRmN6VTBRd1EwSnBiblJTV2psWk1GRnBNbkZ2ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPVkZFMVRrUm9ZVVozTUhwT2FrVjVUV3BKZUFwT1ZGVXdUa1JvWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRNVUppVXpjek9DODNWWEJ0Y2sxMFR6UXJTV3N6TWxGUlZtRlRZWFZYVld0cldtVndiM0pKVnpZeFVsTnJTSGhtVEVKbloyNEtRbTh5YmxrNWRqZDJkbHBMVFVwRVRpOUpVV2RtWkN0aVRuaFZMMGQ2WkZkdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZVRktXbnBzWmtFclZVRnNNV1pMZVdaNlZHdExNVnBJVTBSYU9IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUV6UjAxdlVpOURlbEZzUVc0S1JETk9OWGhNTjBsUlZVWlFkM1psTUc5cFZWSlpkRVJ2YVhkVE4xcFNXVU5KVVVOM2IwWlFRbUZMS3pOd1dUZFhaVVF3UlhJdk5ISkljbXQ1WkdvNE1ncGlUblp2YjFreldWSkhTemwyUVQwOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgc2VydmVyOiBodHRwczovLzEyNy4wLjAuMTo2NDQzCiAgbmFtZTogcGxhaW4KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IHBsYWluCiAgICB1c2VyOiBzeXN0ZW06a3ViZS1jb250cm9sbGVyLW1hbmFnZXIKICBuYW1lOiBzeXN0ZW06a3ViZS1jb250cm9sbGVyLW1hbmFnZXJAcGxhaW4KY3VycmVudC1jb250ZXh0OiBzeXN0ZW06a3ViZS1jb250cm9sbGVyLW1hbmFnZXJAcGxhaW4Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IHN5c3RlbTprdWJlLWNvbnRyb2xsZXItbWFuYWdlcgogIHVzZXI6CiAgICBjbGllbnQtY2VydGlmaWNhdGUtZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNVSnNla05EUVZSNVowRjNTVUpCWjBsVlR6ZzJjWEZ4VGtsSFZEZ3ZSM0kxWkhORmJ6aGxTV2x6YkRWcmQwTm5XVWxMYjFwSmVtb3dSVUYzU1hjS1JsUkZWRTFDUlVkQk1WVkZRWGhOUzJFelZtbGFXRXAxV2xoU2JHTjZRV1ZHZHpCNVRtcEZlVTFxVlhoT1ZGRTFUa1JvWVVaM01IbE9la1Y1VFdwVmVBcE9WRlV3VGtSb1lVMURhM2hLZWtGc1FtZE9Wa0pCVFZSSWJrNDFZek5TYkdKVWNISmtWMHBzVEZkT2RtSnVVbmxpTW5oeldsaEpkR0pYUm5WWlYyUnNDbU5xUWxwTlFrMUhRbmx4UjFOTk5EbEJaMFZIUTBOeFIxTk5ORGxCZDBWSVFUQkpRVUpPYVZCTGMxVk9kMEpSZDFSVlpYbEZNSGhTUTJ3Mk9HRjZhM2dLYVRRNGVtWk1XV2RpTnpGMFEzZFlhR1F5VVRkUE9DdDBOblpDZW1WbFRuQlZiWFZTUlZWdWRFcFRlVk5SYzBOcGFFMDBlVXQyYjFsQ1ZtRnFWbXBDVlFwTlFUUkhRVEZWWkVSM1JVSXZkMUZGUVhkSlJtOUVRVlJDWjA1V1NGTlZSVVJFUVV0Q1oyZHlRbWRGUmtKUlkwUkJha0ZOUW1kT1ZraFNUVUpCWmpoRkNrRnFRVUZOUWpoSFFURlZaRWwzVVZsTlFtRkJSa0ZEVjJNMVdIZFFiRUZLWkZoNWMyNDRNRFZEZEZkU01HY3laazFCYjBkRFEzRkhVMDAwT1VKQlRVTUtRVEJyUVUxRldVTkpVVVJ2YW5Wb1REVXdWU3NyYUVweE1rMVlORVJKZUZoU2FWQXpOa0ZvUVVsdVNFdDNWRmRIUVdsclFXaFJTV2hCVEdNeWFXWlpUUXBSY1VkamEzcHJObUpyVWxWbGJVOXBURlZ2Y2xadFVWazFPVXgzZEdkQk56TXhVMDRLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89CiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVTlMVm01TVJWRTVhbVpIT0ZoeGN6bEZUa2Q2TDBwNVpVcHNPRUpUZURSNFIyUm5NRFJYWW1sYU1HUnZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRk1razRjWGhSTTBGR1JFSk9VamRKVkZSR1JVdFljbmh5VDFSSFRHcDZUamgwYVVKMmRsY3dURUpsUmpOYVJITTNlall6Y1FvNFNFNDFOREpzVTJFMVJWSlRaVEJzVEVwS1EzZExTMFY2YWtseEsyaG5SbFpuUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
    etcd-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJmRENDQVNLZ0F3SUJBZ0lVTEJBSllwWmRVa2krTXVhelBxVXpiNncrd3pjd0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXhNSFpYUmpaQzFqWVRBZUZ3MHlOakV5TWpVeE5UUTVNemxhRncwek5qRXlNakl4TlRVMApNemxhTUJJeEVEQU9CZ05WQkFNVEIyVjBZMlF0WTJFd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DCkFBU3p4bEVrcktPakxGaVBYZ3o4WFh3TncyVnRUanQxV2swV0xObWtabTV6dllTUEZWaW4wWDBxZm0xamZYMUYKNFQxT1hlc2M1RGl5UWdJdG1BUFpMdUVtbzFZd1ZEQU9CZ05WSFE4QkFmOEVCQU1DQXFRd0R3WURWUjBUQVFILwpCQVV3QXdFQi96QWRCZ05WSFE0RUZnUVVPbFp6UzhDRGU0dzY3VkVmMkZaeXA2UmRQbkl3RWdZRFZSMFJCQXN3CkNZSUhaWFJqWkMxallUQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpQS9LeWdEb204YTMyTDl5QlpIc2JjWU9XZVkKVFhOZWt5K1A5alhqWTU1eStnSWhBUFgraEFLUm5FcWFOZm5PbURnVFk3QjBybHNiWXhxeHc3VW9Kd29sdEY1WQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    front-proxy-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrRENDQVRlZ0F3SUJBZ0lVRGpyWXlRYTFmOGlISm1vVHk1SmhjYUVXTzhrd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakkxTVRVME9UUTRXaGNOTXpZeApNakl5TVRVMU5EUTRXakFaTVJjd0ZRWURWUVFERXc1bWNtOXVkQzF3Y205NGVTMWpZVEJaTUJNR0J5cUdTTTQ5CkFnRUdDQ3FHU000OUF3RUhBMElBQkJ6L2NXQXJPSFdJek1sZFg2QnlUSjI4V0dYSGdlS2ZrdW4yWlpLYWZrZVYKQm1TYnEzUmNad3dTeEQwMjczeWEwVG5SZ3V0VXYwbEhWbFpwejFBa3ZWbWpYVEJiTUE0R0ExVWREd0VCL3dRRQpBd0lDcERBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUIwR0ExVWREZ1FXQkJSejFkR2RPUHNGNkU4cEZNSFFQYUh3CkhXNmtSREFaQmdOVkhSRUVFakFRZ2c1bWNtOXVkQzF3Y205NGVTMWpZVEFLQmdncWhrak9QUVFEQWdOSEFEQkUKQWlBR2NVMVl3cnp2MElNcmxBcDRhNE4zT0g1VjE2a3Q2dnR4MDQxTnFnaGtKZ0lnQWFqd3JXc1JDdFIvcVoydApIaHIrcGZYaVJrd2s0SnJXanY2L0paVWlQdzA9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    front-proxy-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJqakNDQVRTZ0F3SUJBZ0lVUUNzSXc3ekE4TjU5RHYxOWx5cFRCVEx5bjFzd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakkxTVRVME9UUTRXaGNOTWpjeApNakkxTVRVMU5EUTRXakFkTVJzd0dRWURWUVFERXhKbWNtOXVkQzF3Y205NGVTMWpiR2xsYm5Rd1dUQVRCZ2NxCmhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBU2VtalhaT1pMOHlvMDRTRGFqWHQ3T1RteVVVeDZMdE5yWXBOQUoKWlgrSFRteCtrOXRjU1BZbklPa2QwUkdBVUdRMzJBTU9pYldNY3FjSTdKeHhGTml1bzFZd1ZEQU9CZ05WSFE4QgpBZjhFQkFNQ0JhQXdFd1lEVlIwbEJBd3dDZ1lJS3dZQkJRVUhBd0l3REFZRFZSMFRBUUgvQkFJd0FEQWZCZ05WCkhTTUVHREFXZ0JSejFkR2RPUHNGNkU4cEZNSFFQYUh3SFc2a1JEQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpRUEKcC9sVkE3R3NQbDJKZ29mOFV2bjljVko0WjJEdWxJYzZWN0ZLZHlIK1Izd0NJQVR6eXZ2NnErOXhlWUJTaFZ5Ywo4TUNqTHdKbWlYY2UxQVdEcDdjVGpOUG0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    front-proxy-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUdnTCtkeGs0M01zKzZQZEpBQ055ZWpkelB3ZzNQTW4rRjZNQ1hXUzFzT0VvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFbnBvMTJUbVMvTXFOT0VnMm8xN2V6azVzbEZNZWk3VGEyS1RRQ1dWL2gwNXNmcFBiWEVqMgpKeURwSGRFUmdGQmtOOWdERG9tMWpIS25DT3ljY1JUWXJnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    konnectivity-server.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWUzA5RVVUTlZPRmN6VTBRd1EwSnBiblJTV2psWk1GRnBNbkZ2ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPVkZFMVRrUm9ZVVozTUhwT2FrVjVUV3BKZUFwT1ZGVXdUa1JvWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRNVUppVXpjek9DODNWWEJ0Y2sxMFR6UXJTV3N6TWxGUlZtRlRZWFZYVld0cldtVndiM0pKVnpZeFVsTnJTSGhtVEVKbloyNEtRbTh5YmxrNWRqZDJkbHBMVFVwRVRpOUpVV2RtWkN0aVRuaFZMMGQ2WkZkdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZVRktXbnBzWmtFclZVRnNNV1pMZVdaNlZHdExNVnBJVTBSYU9IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUV6UjAxdlVpOURlbEZzUVc0S1JETk9OWGhNTjBsUlZVWlFkM1psTUc5cFZWSlpkRVJ2YVhkVE4xcFNXVU5KVVVOM2IwWlFRbUZMS3pOd1dUZFhaVVF3UlhJdk5ISkljbXQ1WkdvNE1ncGlUblp2YjFreldWSkhTemwyUVQwOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgc2VydmVyOiBodHRwczovLzEyNy4wLjAuMTo2NDQzCiAgbmFtZTogcGxhaW4KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IHBsYWluCiAgICB1c2VyOiBzeXN0ZW06a29ubmVjdGl2aXR5LXNlcnZlcgogIG5hbWU6IHN5c3RlbTprb25uZWN0aXZpdHktc2VydmVyQHBsYWluCmN1cnJlbnQtY29udGV4dDogc3lzdGVtOmtvbm5lY3Rpdml0eS1zZXJ2ZXJAcGxhaW4Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IHN5c3RlbTprb25uZWN0aXZpdHktc2VydmVyCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKcmFrTkRRVlJwWjBGM1NVSkJaMGxWVWpOa1FVSkljMVpXV1c5YVpVZHJLemN3WXpOSGRIcDBNVVZqZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPVkZFMVRrUm9ZVVozTUhsT2VrVjVUV3BWZUFwT1ZGVXdUa1JvWVUxRFZYaEpla0ZvUW1kT1ZrSkJUVlJIYms0MVl6TlNiR0pVY0hKaU1qVjFXbGRPTUdGWVduQmtTR3QwWXpKV2VXUnRWbmxOUm10M0NrVjNXVWhMYjFwSmVtb3dRMEZSV1VsTGIxcEplbW93UkVGUlkwUlJaMEZGTjI1RVppOU1SR3BEVjNwYWFIaFRTWFpCVGpOU2NqRjRNMVpDZWpBeUwzQUtUV2N6TXpGcVUxbHZSMEpwTmtvMk1uVlVabEF4VFU5Uk4wRTBUbEl5Y0U5eWRWWklibk5wVDJ0U2FqaDVZa1pCWTBsRGVsRkxUbGROUmxGM1JHZFpSQXBXVWpCUVFWRklMMEpCVVVSQloxZG5UVUpOUjBFeFZXUktVVkZOVFVGdlIwTkRjMGRCVVZWR1FuZE5RMDFCZDBkQk1WVmtSWGRGUWk5M1VVTk5RVUYzQ2toM1dVUldVakJxUWtKbmQwWnZRVlZCU2xwNmJHWkJLMVZCYkRGbVMzbG1lbFJyU3pGYVNGTkVXamgzUTJkWlNVdHZXa2w2YWpCRlFYZEpSRk5CUVhjS1VsRkphRUZNUVhoQ1Z5dGpZMFJ0WlhRNE1sRTBiMGd3Y0hGbVJrVkhWR1ZGWTFseWFXUk5VR3Q0ZFdRMFQybFVRV2xDU2paNVZUQlFkbU4yWmtOWlJBcHNURmcyVEZFeVdITkRRbTFCWWl0aGNXRldWR1JvZURkVlpraGxlRUU5UFFvdExTMHRMVVZPUkNCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2c9PQogICAgY2xpZW50LWtleS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJGUXlCUVVrbFdRVlJGSUV0RldTMHRMUzB0Q2sxSVkwTkJVVVZGU1U4NGFGbG1RakpMZWpGNVUySkdVbEJKVjFKdFVFVnRPR05hV1VSRlNVSmtTRlYxV0RNMVFrVlhiWFp2UVc5SFEwTnhSMU5OTkRrS1FYZEZTRzlWVVVSUlowRkZOMjVFWmk5TVJHcERWM3BhYUhoVFNYWkJUak5TY2pGNE0xWkNlakF5TDNCTlp6TXpNV3BUV1c5SFFtazJTall5ZFZSbVVBb3hUVTlSTjBFMFRsSXljRTl5ZFZaSWJuTnBUMnRTYWpoNVlrWkJZMGxEZWxGQlBUMEtMUzB0TFMxRlRrUWdSVU1nVUZKSlZrRlVSU0JMUlZrdExTMHRMUW89Cg==
    sa.pub: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFeXZUcFAwb1QwQmtjR2pKUzA2b2ZEZ0MwdU1HYQpjZG1PVWxkdGk3ZEJidkxIUE1va2h2SVc4Sm5DWjdicVlGUmRmQzhzeDVpYytUeE9UTWRvTjdaZGNnPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
    scheduler.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWUzA5RVVUTlZPRmN6VTBRd1EwSnBiblJTV2psWk1GRnBNbkZ2ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPVkZFMVRrUm9ZVVozTUhwT2FrVjVUV3BKZUFwT1ZGVXdUa1JvWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRNVUppVXpjek9DODNWWEJ0Y2sxMFR6UXJTV3N6TWxGUlZtRlRZWFZYVld0cldtVndiM0pKVnpZeFVsTnJTSGhtVEVKbloyNEtRbTh5YmxrNWRqZDJkbHBMVFVwRVRpOUpVV2RtWkN0aVRuaFZMMGQ2WkZkdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZVRktXbnBzWmtFclZVRnNNV1pMZVdaNlZHdExNVnBJVTBSYU9IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUV6UjAxdlVpOURlbEZzUVc0S1JETk9OWGhNTjBsUlZVWlFkM1psTUc5cFZWSlpkRVJ2YVhkVE4xcFNXVU5KVVVOM2IwWlFRbUZMS3pOd1dUZFhaVVF3UlhJdk5ISkljbXQ1WkdvNE1ncGlUblp2YjFreldWSkhTemwyUVQwOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgc2VydmVyOiBodHRwczovLzEyNy4wLjAuMTo2NDQzCiAgbmFtZTogcGxhaW4KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IHBsYWluCiAgICB1c2VyOiBzeXN0ZW06a3ViZS1zY2hlZHVsZXIKICBuYW1lOiBzeXN0ZW06a3ViZS1zY2hlZHVsZXJAcGxhaW4KY3VycmVudC1jb250ZXh0OiBzeXN0ZW06a3ViZS1zY2hlZHVsZXJAcGxhaW4Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IHN5c3RlbTprdWJlLXNjaGVkdWxlcgogIHVzZXI6CiAgICBjbGllbnQtY2VydGlmaWNhdGUtZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNVSnFha05EUVZSUFowRjNTVUpCWjBsVlpFODVOVVVyVkZReU5rZEJUM2c0ZURsQ01HVjVhMFZqY0c0MGQwTm5XVWxMYjFwSmVtb3dSVUYzU1hjS1JsUkZWRTFDUlVkQk1WVkZRWGhOUzJFelZtbGFXRXAxV2xoU2JHTjZRV1ZHZHpCNVRtcEZlVTFxVlhoT1ZGRTFUa1JvWVVaM01IbE9la1Y1VFdwVmVBcE9WRlV3VGtSb1lVMURRWGhJYWtGalFtZE9Wa0pCVFZSR1dFNDFZek5TYkdKVWNISmtWMHBzVEZoT2FtRkhWbXRrVjNoc1kycENXazFDVFVkQ2VYRkhDbE5OTkRsQlowVkhRME54UjFOTk5EbEJkMFZJUVRCSlFVSkRjVU5HU2poSVUxaHlhMEZzYURaeEwyMWhablV2WkcweVZWbzJXbmxQVVVodFJ6UlBjbWNLTTJOcVdqVjJaRUZwU1RaMGQxUllOMk41U1cweFlUWlBkRlZ5Wm5Rd1prVndMMHhaZW1wd1ZWaExaV05hTmpacVZtcENWVTFCTkVkQk1WVmtSSGRGUWdvdmQxRkZRWGRKUm05RVFWUkNaMDVXU0ZOVlJVUkVRVXRDWjJkeVFtZEZSa0pSWTBSQmFrRk5RbWRPVmtoU1RVSkJaamhGUVdwQlFVMUNPRWRCTVZWa0NrbDNVVmxOUW1GQlJrRkRWMk0xV0hkUWJFRktaRmg1YzI0NE1EVkRkRmRTTUdjeVprMUJiMGREUTNGSFUwMDBPVUpCVFVOQk1HdEJUVVZaUTBsUlExVUtSRmd5TVVkdE1WWm5LM3AzTTBGSU9GcElTMDB3U21NeFlrTjNha2RhTmpWS1RsSnZhbmtyUW5ablNXaEJURWRJY2t4TVdWTlpWakJ2T0VVMWRXcDRkQXBrU2xaeFNuSTRlbFpEWTNWSGFXSkpTbkl2ZVhkNmNHb0tMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0KICAgIGNsaWVudC1rZXktZGF0YTogTFMwdExTMUNSVWRKVGlCRlF5QlFVa2xXUVZSRklFdEZXUzB0TFMwdENrMUlZME5CVVVWRlNVbDFaMVY1VWxsbGFYRnBURVIzYzNwMk4wUmxSRWs0VWpKVE5EazNUbXhzV0hVclYzUTBRbFF3S3pkdlFXOUhRME54UjFOTk5Ea0tRWGRGU0c5VlVVUlJaMEZGUzI5SlZXNTNaRXBsZFZGRFYwaHhjaXRhY0NzM09USmlXbEp1Y0c1Sk5VRmxXV0puTm5WRVpIbE9ibTA1TUVOSmFuRXpRZ3BPWm5SNlNXbGlWbkp2TmpGVGRDc3pVamhUYmpoMGFrOVBiRkpqY0RWNGJuSm5QVDBLTFMwdExTMUZUa1FnUlVNZ1VGSkpWa0ZVUlNCTFJWa3RMUzB0TFFvPQo=
  metadata:
    annotations:
      hearth.dev/applied: 846e8d9b7791375c9942e635
    creationTimestamp: "2026-12-25T15:54:48Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: plain
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:apiserver-etcd-client.crt: {}
          f:apiserver-etcd-client.key: {}
          f:apiserver-kubelet-client.crt: {}
          f:apiserver-kubelet-client.key: {}
          f:apiserver.crt: {}
          f:apiserver.key: {}
          f:ca.crt: {}
          f:controller-manager.conf: {}
          f:etcd-ca.crt: {}
          f:front-proxy-ca.crt: {}
          f:front-proxy-client.crt: {}
          f:front-proxy-client.key: {}
          f:konnectivity-server.conf: {}
          f:sa.pub: {}
          f:scheduler.conf: {}
        f:metadata:
          f:annotations:
            f:hearth.dev/applied: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
          f:ownerReferences:
            k:{"uid":"ca5841c4-4685-4393-b166-b493085a597e"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-25T15:54:48Z"
    name: plain-certs
    namespace: test-c9c2ln
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: ca5841c4-4685-4393-b166-b493085a597e
    resourceVersion: "257"
    uid: 7d043853-a520-487a-a184-d5d5743a64e1
  type: Opaque
- data:
    authorization.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjFiZXRhMQphdXRob3JpemVyczoKLSBuYW1lOiBub2RlCiAgdHlwZTogTm9kZQotIG5hbWU6IHJiYWMKICB0eXBlOiBSQkFDCmtpbmQ6IEF1dGhvcml6YXRpb25Db25maWd1cmF0aW9uCg==
    egress.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLms4cy5pby92MWJldGExCmVncmVzc1NlbGVjdGlvbnM6Ci0gY29ubmVjdGlvbjoKICAgIHByb3h5UHJvdG9jb2w6IEdSUEMKICAgIHRyYW5zcG9ydDoKICAgICAgdWRzOgogICAgICAgIHVkc05hbWU6IC9ydW4va29ubmVjdGl2aXR5L3NlcnZlci5zb2NrCiAgbmFtZTogY2x1c3RlcgpraW5kOiBFZ3Jlc3NTZWxlY3RvckNvbmZpZ3VyYXRpb24K
    encryption.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjEKa2luZDogRW5jcnlwdGlvbkNvbmZpZ3VyYXRpb24KcmVzb3VyY2VzOgotIHByb3ZpZGVyczoKICAtIHNlY3JldGJveDoKICAgICAga2V5czoKICAgICAgLSBuYW1lOiBrZXkxCiAgICAgICAgc2VjcmV0OiBoT0FvWFkxblAyOS8zeEx5TGJxWnNpV29ReXdkZEtuWEtuY3ZuSEhYVUtZPQogIHJlc291cmNlczoKICAtIHNlY3JldHMK
  metadata:
    annotations:
      hearth.dev/applied: c80ee96f7d6a1c66fe736272
    creationTimestamp: "2026-12-25T15:54:48Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: plain
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:authorization.yaml: {}
          f:egress.yaml: {}
          f:encryption.yaml: {}
        f:metadata:
          f:annotations:
            f:hearth.dev/applied: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
          f:ownerReferences:
            k:{"uid":"ca5841c4-4685-4393-b166-b493085a597e"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-25T15:54:48Z"
    name: plain-config
    namespace: test-c9c2ln
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: ca5841c4-4685-4393-b166-b493085a597e
    resourceVersion: "258"
    uid: f377715e-a5a8-4417-bca6-054f75504cb6
  type: Opaque
- data:
    encryption-key: hOAoXY1nP29/3xLyLbqZsiWoQywddKnXKncvnHHXUKY=
    token: TElSNERINUpaRzU2WVRWQ1U3NzNHVjczREk=
  metadata:
    annotations:
      hearth.dev/initialized: "true"
    creationTimestamp: "2026-12-25T15:54:48Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: plain
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:encryption-key: {}
          f:token: {}
        f:metadata:
          f:annotations:
            .: {}
            f:hearth.dev/initialized: {}
          f:labels:
            .: {}
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
        f:type: {}
      manager: hearth
      operation: Update
      time: "2026-12-25T15:54:48Z"
    name: plain-datastore
    namespace: test-c9c2ln
    resourceVersion: "251"
    uid: 98ed4071-2a2c-4d51-9cd3-f6fe45e0651c
  type: Opaque
- data:
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrRENDQVRlZ0F3SUJBZ0lVRGpyWXlRYTFmOGlISm1vVHk1SmhjYUVXTzhrd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakkxTVRVME9UUTRXaGNOTXpZeApNakl5TVRVMU5EUTRXakFaTVJjd0ZRWURWUVFERXc1bWNtOXVkQzF3Y205NGVTMWpZVEJaTUJNR0J5cUdTTTQ5CkFnRUdDQ3FHU000OUF3RUhBMElBQkJ6L2NXQXJPSFdJek1sZFg2QnlUSjI4V0dYSGdlS2ZrdW4yWlpLYWZrZVYKQm1TYnEzUmNad3dTeEQwMjczeWEwVG5SZ3V0VXYwbEhWbFpwejFBa3ZWbWpYVEJiTUE0R0ExVWREd0VCL3dRRQpBd0lDcERBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUIwR0ExVWREZ1FXQkJSejFkR2RPUHNGNkU4cEZNSFFQYUh3CkhXNmtSREFaQmdOVkhSRUVFakFRZ2c1bWNtOXVkQzF3Y205NGVTMWpZVEFLQmdncWhrak9QUVFEQWdOSEFEQkUKQWlBR2NVMVl3cnp2MElNcmxBcDRhNE4zT0g1VjE2a3Q2dnR4MDQxTnFnaGtKZ0lnQWFqd3JXc1JDdFIvcVoydApIaHIrcGZYaVJrd2s0SnJXanY2L0paVWlQdzA9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUsyM0JxeDI5VHAwS2thVG10ZXVBcW9SWGZaRDRleTV4RTlEcUJaNXBpL09vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFSFA5eFlDczRkWWpNeVYxZm9ISk1uYnhZWmNlQjRwK1M2Zlpsa3BwK1I1VUdaSnVyZEZ4bgpEQkxFUFRidmZKclJPZEdDNjFTL1NVZFdWbW5QVUNTOVdRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    creationTimestamp: "2026-12-25T15:54:48Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: plain
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:tls.crt: {}
          f:tls.key: {}
        f:metadata:
          f:labels:
            .: {}
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
        f:type: {}
      manager: hearth
      operation: Update
      time: "2026-12-25T15:54:48Z"
    name: plain-proxy
    namespace: test-c9c2ln
    resourceVersion: "247"
    uid: 5e57c8eb-3dd6-4c0b-9fff-1ad5fb7c8908
  type: Opaque
- data:
    tls.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFeXZUcFAwb1QwQmtjR2pKUzA2b2ZEZ0MwdU1HYQpjZG1PVWxkdGk3ZEJidkxIUE1va2h2SVc4Sm5DWjdicVlGUmRmQzhzeDVpYytUeE9UTWRvTjdaZGNnPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUxqcGVXUWhJUnB6cml5N3pPZ21kYzM4aVJTL3RqMXYvY1RpMW9wQUcxU3lvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFeXZUcFAwb1QwQmtjR2pKUzA2b2ZEZ0MwdU1HYWNkbU9VbGR0aTdkQmJ2TEhQTW9raHZJVwo4Sm5DWjdicVlGUmRmQzhzeDVpYytUeE9UTWRvTjdaZGNnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    creationTimestamp: "2026-12-25T15:54:48Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: plain
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:tls.crt: {}
          f:tls.key: {}
        f:metadata:
          f:labels:
            .: {}
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
        f:type: {}
      manager: hearth
      operation: Update
      time: "2026-12-25T15:54:48Z"
    name: plain-sa
    namespace: test-c9c2ln
    resourceVersion: "248"
    uid: 54b1e1be-6188-44bf-8efc-18906aae3b9e
  type: Opaque
service:
  metadata:
    annotations:
      hearth.dev/applied: 10ad329fafe4502245ca3c7e
    creationTimestamp: "2026-12-25T15:54:48Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: plain
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:hearth.dev/applied: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
          f:ownerReferences:
            k:{"uid":"ca5841c4-4685-4393-b166-b493085a597e"}: {}
        f:spec:
          f:ports:
            k:{"port":6443,"protocol":"TCP"}:
              .: {}
              f:name: {}
              f:port: {}
              f:protocol: {}
              f:targetPort: {}
          f:selector: {}
          f:type: {}
      manager: hearth
      operation: Apply
      time: "2026-12-25T15:54:48Z"
    name: plain
    namespace: test-c9c2ln
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: ca5841c4-4685-4393-b166-b493085a597e
    resourceVersion: "245"
    uid: 3cce03ee-0f0c-4d4f-8f10-38d9bf4283e4
  spec:
    clusterIP: 127.58.113.162
    clusterIPs:
    - 127.58.113.162
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: https
      port: 6443
      protocol: TCP
      targetPort: 6443
    selector:
      app.kubernetes.io/component: control-plane
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: plain
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
tenant:
  metadata:
    annotations:
      hearth.dev/initialized: "true"
    creationTimestamp: "2026-12-25T15:54:48Z"
    finalizers:
    - hearth.dev/finalizer
    generation: 1
    managedFields:
    - apiVersion: hearth.dev/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          .: {}
          f:dataStoreRef:
            .: {}
            f:name: {}
          f:deletionPolicy: {}
          f:replicas: {}
          f:version: {}
      manager: e2e.test
      operation: Update
      time: "2026-12-25T15:54:48Z"
    - apiVersion: hearth.dev/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:hearth.dev/initialized: {}
          f:finalizers:
            .: {}
            v:"hearth.dev/finalizer": {}
      manager: hearth
      operation: Update
      time: "2026-12-25T15:54:48Z"
    - apiVersion: hearth.dev/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:adminKubeconfig:
            .: {}
            f:fingerprint: {}
            f:observedGeneration: {}
            f:unprovenSince: {}
          f:availableReplicas: {}
          f:certificates:
            .: {}
            f:nextExpiry: {}
            f:nextRenewal: {}
          f:conditions:
            .: {}
            k:{"type":"AddonsReady"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"AdminKubeconfigReady"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"AuthWebhooksReady"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Available"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"BootstrapReady"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"CertificatesReady"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"DataStoreReady"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Paused"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"RolledOut"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"RollingOut"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"ScalingDown"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"ScalingUp"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:endpoint:
            .: {}
            f:host: {}
            f:port: {}
          f:externalManagedControlPlane: {}
          f:network:
            .: {}
            f:clusterDomain: {}
            f:podCIDRs: {}
            f:serviceCIDRs: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
          f:selector: {}
          f:storage:
            .: {}
            f:id: {}
      manager: hearth
      operation: Update
      subresource: status
      time: "2026-12-25T15:54:48Z"
    name: plain
    namespace: test-c9c2ln
    resourceVersion: "275"
    uid: ca5841c4-4685-4393-b166-b493085a597e
  spec:
    dataStoreRef:
      name: test-c9c2ln-l7b
    deletionPolicy: Delete
    replicas: 2
    version: v1.34.3
  status:
    adminKubeconfig:
      fingerprint: sha256:dd118007eed71949f6e9bef25e0d8cb52a8c53fe2a7725612b2c133d20093cfa
      observedGeneration: 1
      unprovenSince: "2026-12-25T15:54:48.000000Z"
    availableReplicas: 0
    certificates:
      nextExpiry: "2027-12-25T15:54:48Z"
      nextRenewal: "2027-08-07T22:33:12Z"
    conditions:
    - lastTransitionTime: "2026-12-25T15:54:48Z"
      message: 'BootstrapReady: no replica is ready; RolledOut says why'
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T15:54:48Z"
      message: 'RolledOut: pods with the current template are starting'
      observedGeneration: 1
      reason: RollingOut
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-25T15:54:48Z"
      message: ""
      observedGeneration: 1
      reason: NotRollingOut
      status: "False"
      type: RollingOut
    - lastTransitionTime: "2026-12-25T15:54:48Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingDown
      status: "False"
      type: ScalingDown
    - lastTransitionTime: "2026-12-25T15:54:48Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingUp
      status: "False"
      type: ScalingUp
    - lastTransitionTime: "2026-12-25T15:54:48Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: AddonsReady
    - lastTransitionTime: "2026-12-25T15:54:48Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: AdminKubeconfigReady
    - lastTransitionTime: "2026-12-25T15:54:48Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: AuthWebhooksReady
    - lastTransitionTime: "2026-12-25T15:54:48Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: BootstrapReady
    - lastTransitionTime: "2026-12-25T15:54:48Z"
      message: every certificate is valid and matches the spec
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: CertificatesReady
    - lastTransitionTime: "2026-12-25T15:54:48Z"
      message: the tenant has its own user and prefix in the DataStore test-c9c2ln-l7b
      observedGeneration: 1
      reason: Provisioned
      status: "True"
      type: DataStoreReady
    - lastTransitionTime: "2026-12-25T15:54:48Z"
      message: pods with the current template are starting
      observedGeneration: 1
      reason: RollingOut
      status: "False"
      type: RolledOut
    - lastTransitionTime: "2026-12-25T15:54:48Z"
      message: ""
      observedGeneration: 1
      reason: NotPaused
      status: "False"
      type: Paused
    endpoint:
      host: 127.58.113.162
      port: 6443
    externalManagedControlPlane: true
    network:
      clusterDomain: cluster.local
      podCIDRs:
      - 10.244.0.0/16
      serviceCIDRs:
      - 10.96.0.0/16
    observedGeneration: 1
    readyReplicas: 0
    replicas: 2
    selector: app.kubernetes.io/component=control-plane,app.kubernetes.io/managed-by=hearth,hearth.dev/tenant=plain
    storage:
      id: t4cb2c536e9b648e0e64c3b3d4b88e93
