# Recorded by make compat-fixtures. Its keys were made for this file, and guard nothing.
dataStoreUID: 7faecfb1-ca36-4808-b033-2baf0fe26b10
deployment:
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      hearth.dev/applied: f07169c55854ef8a07dadea7
    creationTimestamp: "2026-12-25T14:55:52Z"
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
            k:{"uid":"3d78dce4-721f-43e8-b74e-99a501bc0c7a"}: {}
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
      time: "2026-12-25T14:55:52Z"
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
      time: "2026-12-25T14:55:52Z"
    name: plain
    namespace: test-jfqsgj
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: 3d78dce4-721f-43e8-b74e-99a501bc0c7a
    resourceVersion: "453"
    uid: b9a81fea-f2cf-4582-8605-c470b142de5d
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
          hearth.dev/certificates-checksum: 178464cec9de654d687ee79f101a1972
          hearth.dev/config-checksum: 8a1e08bc44b8d23c53d5a35abc91fe5f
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
          - --etcd-servers=https://127.55.164.3:2379
          - --etcd-prefix=/t602a480610b04abdb08062e6d50767c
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
    - lastTransitionTime: "2026-12-25T14:55:52Z"
      lastUpdateTime: "2026-12-25T14:55:52Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T14:55:52Z"
      lastUpdateTime: "2026-12-25T14:55:52Z"
      message: ReplicaSet "plain-5b44b6b669" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    replicas: 2
    terminatingReplicas: 0
    unavailableReplicas: 2
    updatedReplicas: 2
etcd:
  /t602a480610b04abdb08062e6d50767c/_hearth/claims/3d78dce4-721f-43e8-b74e-99a501bc0c7a: '{"namespace":"test-jfqsgj","name":"plain","dataStoreUID":"7faecfb1-ca36-4808-b033-2baf0fe26b10"}'
  /t602a480610b04abdb08062e6d50767c/_hearth/marker: '{"network":{"serviceCIDRs":["10.96.0.0/16"],"podCIDRs":["10.244.0.0/16"],"clusterDomain":"cluster.local"}}'
etcdEndpoint: https://127.55.164.3:2379
secrets:
- data:
    admin.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWWWtJMFZ6aFZZMmN3WWtsSlRrbDRNVEY0Tm10cVNtMUVlV05OZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPUkZWM1RsUkdZVVozTUhwT2FrVjVUV3BKZUFwT1JGVXhUbFJHWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRWbHB2Vnl0SFdFeFVVRk5YZDFobFQzb3dhbmx5YWpscFJ5OVFVa3hFVjBGWlMzbzJWRE5zVTNkaWFYcFlPWFExVTNjMGFHd0tUVmxuTkd4TVMwcExSVWh6Um5oYVl6RjBVRk5MY1V4S2FXeENNemRVVTFkdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZUbDRiME5CVFdwVFJEY3hkbEpDUnpaYWEySnNVRlJuTldZNU1IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUV5VVdKak5rSlJVRGgwZFZRS2FtSjBUSEpCUW5GM1duSk5MMjFaV1c5RFpVZzJPRlJLYzJ4YVZYaFNkME5KVVVNMEwxZDVOMk54ZWtkeGVHWnJXRTlDWlRSU2JEaE9jVXBvVDFWeFF3cFdkbkkwTTJkMVoyUkpLMWRhVVQwOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgc2VydmVyOiBodHRwczovLzEyNy41NS4xNjIuMjQ4OjY0NDMKICBuYW1lOiBwbGFpbgpjb250ZXh0czoKLSBjb250ZXh0OgogICAgY2x1c3RlcjogcGxhaW4KICAgIHVzZXI6IGt1YmVybmV0ZXMtYWRtaW4KICBuYW1lOiBrdWJlcm5ldGVzLWFkbWluQHBsYWluCmN1cnJlbnQtY29udGV4dDoga3ViZXJuZXRlcy1hZG1pbkBwbGFpbgpraW5kOiBDb25maWcKdXNlcnM6Ci0gbmFtZToga3ViZXJuZXRlcy1hZG1pbgogIHVzZXI6CiAgICBjbGllbnQtY2VydGlmaWNhdGUtZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNVSnhSRU5EUVZVclowRjNTVUpCWjBsVlNYSTFPRFU1YTNaUFVsVkZXV05JWlVOUE5uaHVOV1ZsY0VwQmQwTm5XVWxMYjFwSmVtb3dSVUYzU1hjS1JsUkZWRTFDUlVkQk1WVkZRWGhOUzJFelZtbGFXRXAxV2xoU2JHTjZRV1ZHZHpCNVRtcEZlVTFxVlhoT1JGVjNUbFJHWVVaM01IbE9la1Y1VFdwVmVBcE9SRlV4VGxSR1lVMUVkM2hJZWtGa1FtZE9Wa0pCYjFSR2JYUXhXVzFXYUZwSE1EWlpNbmd4WXpOU2JHTnBNV2hhUnpGd1ltNU5lRWRVUVZoQ1owNVdDa0pCVFZSRlIzUXhXVzFXZVdKdFZqQmFXRTEwV1ZkU2RHRlhOSGRYVkVGVVFtZGpjV2hyYWs5UVVVbENRbWRuY1docmFrOVFVVTFDUW5kT1EwRkJVV2NLVld0bFJHVTVkR1paTDI4M1EzcDFVbEJ0WWpobE9Hc3diVGR2YWpGSkt6TXhORFJJWldaemVqTnFibkZQTjBaSWVrRldRVkU1WVZwV2FVNHplRkV6TndwT1JEVXplSFZwVkV0M01VUmtPVmhVTlZsalJXOHhXWGRXUkVGUFFtZE9Wa2hST0VKQlpqaEZRa0ZOUTBKaFFYZEZkMWxFVmxJd2JFSkJkM2REWjFsSkNrdDNXVUpDVVZWSVFYZEpkMFJCV1VSV1VqQlVRVkZJTDBKQlNYZEJSRUZtUW1kT1ZraFRUVVZIUkVGWFowSlVNMGRuU1VGNVRrbFFkbGM1UlVWaWNHMEtVblZWT1U5RWJDOHpWRUZMUW1kbmNXaHJhazlRVVZGRVFXZE9TRUZFUWtWQmFVSTRjRUpFZUROSVRtdHVUWE0yUkdGTEszY3JSSGxMVFdSWmEyOXFWZ3BNV0N0dWNGaGtjVlpIVlZOcVVVbG5SMFZxU2s4MkwxSTFUSFV5U1ROM1RUZFZZVGhMTDJjNVZVRkVhMnRQV0hwdE9FaHROM1ZCUkRSV1FUMEtMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0KICAgIGNsaWVudC1rZXktZGF0YTogTFMwdExTMUNSVWRKVGlCRlF5QlFVa2xXUVZSRklFdEZXUzB0TFMwdENrMUlZME5CVVVWRlNVRkhiVm8zTDNWQlJDOXhhV2xVV0RCWFVXSnJVMlY1VTBNMFZsSTNWQzlHZGtOVVYwSTBLMHRsYlZsdlFXOUhRME54UjFOTk5Ea0tRWGRGU0c5VlVVUlJaMEZGU1VaS1NHY3pkbUpZTWxBMlQzZHpOMnRVTlcwdlNIWktUa3AxTmtrNVUxQjBPV1ZQUWpOdU4wMDVORFUyYW5WNFVqaDNSZ3BSUlZCWGJWWlphbVE0VlU0cmVsRXJaRGhpYjJ0NWMwNVJNMlpXTUN0WFNFSkJQVDBLTFMwdExTMUZUa1FnUlVNZ1VGSkpWa0ZVUlNCTFJWa3RMUzB0TFFvPQo=
    admin.svc: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWWWtJMFZ6aFZZMmN3WWtsSlRrbDRNVEY0Tm10cVNtMUVlV05OZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPUkZWM1RsUkdZVVozTUhwT2FrVjVUV3BKZUFwT1JGVXhUbFJHWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRWbHB2Vnl0SFdFeFVVRk5YZDFobFQzb3dhbmx5YWpscFJ5OVFVa3hFVjBGWlMzbzJWRE5zVTNkaWFYcFlPWFExVTNjMGFHd0tUVmxuTkd4TVMwcExSVWh6Um5oYVl6RjBVRk5MY1V4S2FXeENNemRVVTFkdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZUbDRiME5CVFdwVFJEY3hkbEpDUnpaYWEySnNVRlJuTldZNU1IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUV5VVdKak5rSlJVRGgwZFZRS2FtSjBUSEpCUW5GM1duSk5MMjFaV1c5RFpVZzJPRlJLYzJ4YVZYaFNkME5KVVVNMEwxZDVOMk54ZWtkeGVHWnJXRTlDWlRSU2JEaE9jVXBvVDFWeFF3cFdkbkkwTTJkMVoyUkpLMWRhVVQwOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgc2VydmVyOiBodHRwczovL3BsYWluLnRlc3QtamZxc2dqLnN2Yzo2NDQzCiAgbmFtZTogcGxhaW4KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IHBsYWluCiAgICB1c2VyOiBrdWJlcm5ldGVzLWFkbWluCiAgbmFtZToga3ViZXJuZXRlcy1hZG1pbkBwbGFpbgpjdXJyZW50LWNvbnRleHQ6IGt1YmVybmV0ZXMtYWRtaW5AcGxhaW4Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IGt1YmVybmV0ZXMtYWRtaW4KICB1c2VyOgogICAgY2xpZW50LWNlcnRpZmljYXRlLWRhdGE6IExTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp4UkVORFFWVXJaMEYzU1VKQlowbFZTWEkxT0RVNWEzWlBVbFZGV1dOSVpVTlBObmh1TldWbGNFcEJkME5uV1VsTGIxcEplbW93UlVGM1NYY0tSbFJGVkUxQ1JVZEJNVlZGUVhoTlMyRXpWbWxhV0VwMVdsaFNiR042UVdWR2R6QjVUbXBGZVUxcVZYaE9SRlYzVGxSR1lVWjNNSGxPZWtWNVRXcFZlQXBPUkZVeFRsUkdZVTFFZDNoSWVrRmtRbWRPVmtKQmIxUkdiWFF4V1cxV2FGcEhNRFpaTW5neFl6TlNiR05wTVdoYVJ6RndZbTVOZUVkVVFWaENaMDVXQ2tKQlRWUkZSM1F4V1cxV2VXSnRWakJhV0UxMFdWZFNkR0ZYTkhkWFZFRlVRbWRqY1docmFrOVFVVWxDUW1kbmNXaHJhazlRVVUxQ1FuZE9RMEZCVVdjS1ZXdGxSR1U1ZEdaWkwyODNRM3AxVWxCdFlqaGxPR3N3YlRkdmFqRkpLek14TkRSSVpXWnplak5xYm5GUE4wWklla0ZXUVZFNVlWcFdhVTR6ZUZFek53cE9SRFV6ZUhWcFZFdDNNVVJrT1ZoVU5WbGpSVzh4V1hkV1JFRlBRbWRPVmtoUk9FSkJaamhGUWtGTlEwSmhRWGRGZDFsRVZsSXdiRUpCZDNkRFoxbEpDa3QzV1VKQ1VWVklRWGRKZDBSQldVUldVakJVUVZGSUwwSkJTWGRCUkVGbVFtZE9Wa2hUVFVWSFJFRlhaMEpVTTBkblNVRjVUa2xRZGxjNVJVVmljRzBLVW5WVk9VOUViQzh6VkVGTFFtZG5jV2hyYWs5UVVWRkVRV2RPU0VGRVFrVkJhVUk0Y0VKRWVETklUbXR1VFhNMlJHRkxLM2NyUkhsTFRXUlphMjlxVmdwTVdDdHVjRmhrY1ZaSFZWTnFVVWxuUjBWcVNrODJMMUkxVEhVeVNUTjNUVGRWWVRoTEwyYzVWVUZFYTJ0UFdIcHRPRWh0TjNWQlJEUldRVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89CiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVUZIYlZvM0wzVkJSQzl4YVdsVVdEQlhVV0pyVTJWNVUwTTBWbEkzVkM5R2RrTlVWMEkwSzB0bGJWbHZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRlNVWktTR2N6ZG1KWU1sQTJUM2R6TjJ0VU5XMHZTSFpLVGtwMU5razVVMUIwT1dWUFFqTnVOMDA1TkRVMmFuVjRVamgzUmdwUlJWQlhiVlpaYW1RNFZVNHJlbEVyWkRoaWIydDVjMDVSTTJaV01DdFhTRUpCUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
  metadata:
    annotations:
      hearth.dev/applied: 8d91942b59353b9aa2094fa7
    creationTimestamp: "2026-12-25T14:55:52Z"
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
            k:{"uid":"3d78dce4-721f-43e8-b74e-99a501bc0c7a"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-25T14:55:52Z"
    name: plain-admin-kubeconfig
    namespace: test-jfqsgj
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: 3d78dce4-721f-43e8-b74e-99a501bc0c7a
    resourceVersion: "434"
    uid: 75e93803-d677-4495-be59-cf3411982f5b
  type: Opaque
- data:
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoakNDQVN1Z0F3SUJBZ0lVYkI0VzhVY2cwYklJTkl4MTF4NmtqSm1EeWNNd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhORFV3TlRGYUZ3MHpOakV5TWpJeApORFUxTlRGYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTVlpvVytHWExUUFNXd1hlT3owanlyajlpRy9QUkxEV0FZS3o2VDNsU3diaXpYOXQ1U3c0aGwKTVlnNGxMS0pLRUhzRnhaYzF0UFNLcUxKaWxCMzdUU1dvMWt3VnpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVTl4b0NBTWpTRDcxdlJCRzZaa2JsUFRnNWY5MHdGUVlEClZSMFJCQTR3RElJS2EzVmlaWEp1WlhSbGN6QUtCZ2dxaGtqT1BRUURBZ05KQURCR0FpRUEyUWJjNkJRUDh0dVQKamJ0THJBQnF3WnJNL21ZWW9DZUg2OFRKc2xaVXhSd0NJUUM0L1d5N2NxekdxeGZrWE9CZTRSbDhOcUpoT1VxQwpWdnI0M2d1Z2RJK1daUT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUJpWEZtQndRWndTQm9xRXJubkZJSk9ObnJPK0JXbzh5YjRxN1RxYUJGRHVvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFbFdhRnZobHkwejBsc0YzanM5SThxNC9ZaHZ6MFN3MWdHQ3Mrazk1VXNHNHMxL2JlVXNPSQpaVEdJT0pTeWlTaEI3QmNXWE5iVDBpcWl5WXBRZCswMGxnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    creationTimestamp: "2026-12-25T14:55:52Z"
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
      time: "2026-12-25T14:55:52Z"
    name: plain-ca
    namespace: test-jfqsgj
    resourceVersion: "424"
    uid: 1696bbb1-2b54-4b80-b2aa-58094d6d4271
  type: cluster.x-k8s.io/secret
- data:
    apiserver-etcd-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsRENDQVR1Z0F3SUJBZ0lVY2dJUjBRQ3dNczY1eldBUkhNaEM2L3BUZTRrd0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXhNSFpYUmpaQzFqWVRBZUZ3MHlOakV5TWpVeE5EVXdOVEZhRncweU56RXlNalV4TkRVMQpOVEZhTUNzeEtUQW5CZ05WQkFNVElIUTJNREpoTkRnd05qRXdZakEwWVdKa1lqQTRNRFl5WlRaa05UQTNOamRqCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRWJFUlBDZDNhL0NFSGFOanRqMi8vTmVYMFhYbkgKcWZJelV1S05NQ2U2SWxjM2dod2JheVRzSDZuNCtFYUZUd0N2L1hmaXNsZHlXWEFVYXBNQzFWeDdLS05XTUZRdwpEZ1lEVlIwUEFRSC9CQVFEQWdXZ01CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQXdHQTFVZEV3RUIvd1FDCk1BQXdId1lEVlIwakJCZ3dGb0FVMEZGSmJTSHFHclFiNDEwN1EyODBrY2R6VzA4d0NnWUlLb1pJemowRUF3SUQKUndBd1JBSWdLNTJ3MVRTSjhaYUEzUmNzRS95eUNvWWZrU3AyVEhtMzBsdG5oOU1BclNvQ0lFWUZxSm9QanNmaApyOEQ2ZzkvMy9JaHhTYVg4Z2sybUZTQXhvNGhYaDFCVAotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    apiserver-etcd-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSURzZkZHVE0rZDBLeUR4QVBCQ2hlR1ltbTc1M1dqS09pcThlRGpCUVJOT0NvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFYkVSUENkM2EvQ0VIYU5qdGoyLy9OZVgwWFhuSHFmSXpVdUtOTUNlNklsYzNnaHdiYXlUcwpINm40K0VhRlR3Q3YvWGZpc2xkeVdYQVVhcE1DMVZ4N0tBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    apiserver-kubelet-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsakNDQVR1Z0F3SUJBZ0lVVWhydUV6Rm11UEsxMXE4ajIrKzBkdGg4K29Jd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhORFV3TlRGYUZ3MHlOekV5TWpVeApORFUxTlRGYU1DZ3hKakFrQmdOVkJBTVRIV3QxWW1VdFlYQnBjMlZ5ZG1WeUxXdDFZbVZzWlhRdFkyeHBaVzUwCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRWwxRDZNbDVHeENZYjI3K2JnRWNKYnFSWWNZaDQKcndKVFFUOXhkZ2JvREFtajZzOGV4Y0oxZ1hYWVdtZ1QyVFFJZFJkcjFKdWtwSFBCM25FS2FnM3MwS05XTUZRdwpEZ1lEVlIwUEFRSC9CQVFEQWdXZ01CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQXdHQTFVZEV3RUIvd1FDCk1BQXdId1lEVlIwakJCZ3dGb0FVOXhvQ0FNalNENzF2UkJHNlprYmxQVGc1Zjkwd0NnWUlLb1pJemowRUF3SUQKU1FBd1JnSWhBSk4rNkJGV05PSnZSVEhzZGZqZmVhK3BCZThtU1I2aUMrY1ZaSEdvZDg0dkFpRUFrUGVWTitUOQpDMUpsQmNDVlZIZGthV2N5NXJkSlZ2a09wM1RJUFRKaDd1Yz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    apiserver-kubelet-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUhXenJ6TzJQbStidndBVUpLWkJsQ0d0dzNhOGY1R0RONG4zMUlYNk8wTUFvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFbDFENk1sNUd4Q1liMjcrYmdFY0picVJZY1loNHJ3SlRRVDl4ZGdib0RBbWo2czhleGNKMQpnWFhZV21nVDJUUUlkUmRyMUp1a3BIUEIzbkVLYWczczBBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    apiserver.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNQRENDQWVLZ0F3SUJBZ0lVQXRpQ2o5SHNobWo1cmZOcGNQaEFrcjFHbGlBd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhORFV3TlRGYUZ3MHlOekV5TWpVeApORFUxTlRGYU1Ca3hGekFWQmdOVkJBTVREbXQxWW1VdFlYQnBjMlZ5ZG1WeU1Ga3dFd1lIS29aSXpqMENBUVlJCktvWkl6ajBEQVFjRFFnQUVONDlXQ2JyeGVLallvNXVJVkdXZU9WRXUwQW9UaGEzeFduck1BMlFFYzg0UXlNUzIKclJja216T0Y1d0FqbnJRVEdpZ0JJNEtEYjBUNzhYamsrTktOTnFPQ0FRb3dnZ0VHTUE0R0ExVWREd0VCL3dRRQpBd0lGb0RBVEJnTlZIU1VFRERBS0JnZ3JCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZCk1CYUFGUGNhQWdESTBnKzliMFFSdW1aRzVUMDRPWC9kTUlHdkJnTlZIUkVFZ2Fjd2dhU0NDbXQxWW1WeWJtVjAKWlhPQ0VtdDFZbVZ5Ym1WMFpYTXVaR1ZtWVhWc2RJSVdhM1ZpWlhKdVpYUmxjeTVrWldaaGRXeDBMbk4yWTRJawphM1ZpWlhKdVpYUmxjeTVrWldaaGRXeDBMbk4yWXk1amJIVnpkR1Z5TG14dlkyRnNnZ2xzYjJOaGJHaHZjM1NDCkZYQnNZV2x1TG5SbGMzUXRhbVp4YzJkcUxuTjJZNGNFQ21BQUFZY0Vmd0FBQVljRWZ6ZWkrSWNRQUFBQUFBQUEKQUFBQUFBQUFBQUFBQVRBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlCaEJ6and6OEhPdmVZdkpwSDVUOVpiWlF1bApuS0lhZis0RzkrWEhvVTJoZVFJaEFKZVBnQUJrMnVZZ0tFSHNzTXEyVUhwYmxYUkZQRGJTeFVNUWZ3QmpHWjQ4Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    apiserver.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUQzb01yYlZEQmsvUDU1Si83SVN0VmVxYnZIU1IwcmgxSHROYXNlSjd5NkZvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFTjQ5V0NicnhlS2pZbzV1SVZHV2VPVkV1MEFvVGhhM3hXbnJNQTJRRWM4NFF5TVMyclJjawptek9GNXdBam5yUVRHaWdCSTRLRGIwVDc4WGprK05LTk5nPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoakNDQVN1Z0F3SUJBZ0lVYkI0VzhVY2cwYklJTkl4MTF4NmtqSm1EeWNNd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhORFV3TlRGYUZ3MHpOakV5TWpJeApORFUxTlRGYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTVlpvVytHWExUUFNXd1hlT3owanlyajlpRy9QUkxEV0FZS3o2VDNsU3diaXpYOXQ1U3c0aGwKTVlnNGxMS0pLRUhzRnhaYzF0UFNLcUxKaWxCMzdUU1dvMWt3VnpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVTl4b0NBTWpTRDcxdlJCRzZaa2JsUFRnNWY5MHdGUVlEClZSMFJCQTR3RElJS2EzVmlaWEp1WlhSbGN6QUtCZ2dxaGtqT1BRUURBZ05KQURCR0FpRUEyUWJjNkJRUDh0dVQKamJ0THJBQnF3WnJNL21ZWW9DZUg2OFRKc2xaVXhSd0NJUUM0L1d5N2NxekdxeGZrWE9CZTRSbDhOcUpoT1VxQwpWdnI0M2d1Z2RJK1daUT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    controller-manager.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWWWtJMFZ6aFZZMmN3WWtsSlRrbDRNVEY0Tm10cVNtMUVlV05OZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPUkZWM1RsUkdZVVozTUhwT2FrVjVUV3BKZUFwT1JGVXhUbFJHWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRWbHB2Vnl0SFdFeFVVRk5YZDFobFQzb3dhbmx5YWpscFJ5OVFVa3hFVjBGWlMzbzJWRE5zVTNkaWFYcFlPWFExVTNjMGFHd0tUVmxuTkd4TVMwcExSVWh6Um5oYVl6RjBVRk5MY1V4S2FXeENNemRVVTFkdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZUbDRiME5CVFdwVFJEY3hkbEpDUnpaYWEySnNVRlJuTldZNU1IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUV5VVdKak5rSlJVRGgwZFZRS2FtSjBUSEpCUW5GM1duSk5MMjFaV1c5RFpVZzJPRlJLYzJ4YVZYaFNkME5KVVVNMEwxZDVOMk54ZWtkeGVHWnJXRTlDWlRSU2JEaE9jVXBvVDFWeFF3cFdkbkkwTTJkMVoyUkpLMWRhVVQwOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgc2VydmVyOiBodHRwczovLzEyNy4wLjAuMTo2NDQzCiAgbmFtZTogcGxhaW4KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IHBsYWluCiAgICB1c2VyOiBzeXN0ZW06a3ViZS1jb250cm9sbGVyLW1hbmFnZXIKICBuYW1lOiBzeXN0ZW06a3ViZS1jb250cm9sbGVyLW1hbmFnZXJAcGxhaW4KY3VycmVudC1jb250ZXh0OiBzeXN0ZW06a3ViZS1jb250cm9sbGVyLW1hbmFnZXJAcGxhaW4Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IHN5c3RlbTprdWJlLWNvbnRyb2xsZXItbWFuYWdlcgogIHVzZXI6CiAgICBjbGllbnQtY2VydGlmaWNhdGUtZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNVSnNha05EUVZSNVowRjNTVUpCWjBsVlpuZE1hMDVIVm5ocWIwVlpXR294V1dWWVJIUm9NME5yTnpkWmQwTm5XVWxMYjFwSmVtb3dSVUYzU1hjS1JsUkZWRTFDUlVkQk1WVkZRWGhOUzJFelZtbGFXRXAxV2xoU2JHTjZRV1ZHZHpCNVRtcEZlVTFxVlhoT1JGVjNUbFJHWVVaM01IbE9la1Y1VFdwVmVBcE9SRlV4VGxSR1lVMURhM2hLZWtGc1FtZE9Wa0pCVFZSSWJrNDFZek5TYkdKVWNISmtWMHBzVEZkT2RtSnVVbmxpTW5oeldsaEpkR0pYUm5WWlYyUnNDbU5xUWxwTlFrMUhRbmx4UjFOTk5EbEJaMFZIUTBOeFIxTk5ORGxCZDBWSVFUQkpRVUpNTW1OQ1NXaERXa2hoUldWdU4zbE9hVVpWTURWNFJ6RlJVVVFLZVhSVVFtUlRjVUZvUml0cU16Vm9SVk0yVTJzM05XVkVjMkpXZGpKRVVuTkZOVTE2UkVaT1ZWcDFWR2haUzBkelduUXZWVlJGU2t0S01pdHFWbXBDVlFwTlFUUkhRVEZWWkVSM1JVSXZkMUZGUVhkSlJtOUVRVlJDWjA1V1NGTlZSVVJFUVV0Q1oyZHlRbWRGUmtKUlkwUkJha0ZOUW1kT1ZraFNUVUpCWmpoRkNrRnFRVUZOUWpoSFFURlZaRWwzVVZsTlFtRkJSbEJqWVVGblJFa3daeXM1WWpCUlVuVnRXa2MxVkRBMFQxZ3ZaRTFCYjBkRFEzRkhVMDAwT1VKQlRVTUtRVEJuUVUxRlZVTkpSVU13Y0RaNlFUaDZObGhqUmtoeVNrbEdNemN6WVd0TlQzRktSRXROVjBOaWFtOTJjVmR0ZG5RM1FVRnBSVUYxSzJ0d2VWTmtNZ3BPYmxOT1RGTk5VQzlsUjBwc2FGaHNXbm8yTmtnNVYwRjBWMnBrTVhaaldEWmhWVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89CiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVWxsWkU1WUwyY3diblpoTDJ0Q1RWbHJjMVZXVG1OQlExRkxTMGhZV0ZCdVl6RnZSSEI0U21saGJHMXZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRmRscDNSV2xGU210a2IxSTJablpKTWtsV1ZGUnVSV0pXUWtGUVN6Rk5SakZMYjBORldEWlFabTFGVWt4d1MxUjJiRFJQZUFwMFZ5OVpUa2QzVkd0NlRVMVZNVkp0TlU5R1oyOWhlRzB6T1ZKTlVXdHZibUozUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
    etcd-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJlekNDQVNLZ0F3SUJBZ0lVTEl5SDNCZldnWnRLbUo0Z3BDZ2NvemlhaE1Vd0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXhNSFpYUmpaQzFqWVRBZUZ3MHlOakV5TWpVeE5EVXdOVEJhRncwek5qRXlNakl4TkRVMQpOVEJhTUJJeEVEQU9CZ05WQkFNVEIyVjBZMlF0WTJFd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DCkFBUlJlWlAzVWRPalZqR2xvL0JkT05oL0tCbExkY3JyQXI1OFZOVUR1VEs1ckhWSFBEeUo1aGZJSEZKQ0czSGUKc2ZlaVV6RGZLb3ZlVTJMYXhaS3h3bkhzbzFZd1ZEQU9CZ05WSFE4QkFmOEVCQU1DQXFRd0R3WURWUjBUQVFILwpCQVV3QXdFQi96QWRCZ05WSFE0RUZnUVUwRkZKYlNIcUdyUWI0MTA3UTI4MGtjZHpXMDh3RWdZRFZSMFJCQXN3CkNZSUhaWFJqWkMxallUQUtCZ2dxaGtqT1BRUURBZ05IQURCRUFpQk5tbWtOaDdmZnBYTUx6YUhFSjdyTGwrREEKTWlEOWtHODFtaWdEVVdXa053SWdjOXhvL0F2VjV5cjNUeVZBbk45Vlk3MUREMG5sSTg1cTJwSG1XMG5heVUwPQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    front-proxy-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrVENDQVRlZ0F3SUJBZ0lVYW5SOWRLRk50VXJaT2ovSytVUmVZNlhUcGQwd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakkxTVRRMU1EVXhXaGNOTXpZeApNakl5TVRRMU5UVXhXakFaTVJjd0ZRWURWUVFERXc1bWNtOXVkQzF3Y205NGVTMWpZVEJaTUJNR0J5cUdTTTQ5CkFnRUdDQ3FHU000OUF3RUhBMElBQkFGcjlOS3JjYlZ2L3pOOGhBYThFcCs1cllnaGJvd2NSRXBoUmxPSHY1TjEKV01icFgvSGNnWnBPZnF1Wmp3dyt6TDRSdXE4V0dmRDJXNmFVTkRzS2kzR2pYVEJiTUE0R0ExVWREd0VCL3dRRQpBd0lDcERBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUIwR0ExVWREZ1FXQkJScUlhcCtMeTAvNTFIQ0xPMWxjL3I4CmJheFVXVEFaQmdOVkhSRUVFakFRZ2c1bWNtOXVkQzF3Y205NGVTMWpZVEFLQmdncWhrak9QUVFEQWdOSUFEQkYKQWlBa2hobkc3WHN1Wm9YRGh0cEIyV3UzSEVXUkVTQk5pWDY5YjFuQjg4S3BpQUloQVBNMDA2dXFBYmJHT0tuWgoyUXFHeGs2YkNEWGc1dTlESjRXL1AramdSc2xQCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    front-proxy-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJqekNDQVRTZ0F3SUJBZ0lVZkJGU2tHcUNyWU5sYUJ2ZE1TcUhHaGs5bHR3d0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakkxTVRRMU1EVXhXaGNOTWpjeApNakkxTVRRMU5UVXhXakFkTVJzd0dRWURWUVFERXhKbWNtOXVkQzF3Y205NGVTMWpiR2xsYm5Rd1dUQVRCZ2NxCmhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVFpKSEc0V0w4TStaQ3MxTU9QVVZOZ2wzRWhIZ2RmcG5XZkNoaFAKTEYyRHVrbHhZWXlHNkhjQU9NeURRNHdEalQ5S0NneldBUHJCVFB2V0w1dmJzZCswbzFZd1ZEQU9CZ05WSFE4QgpBZjhFQkFNQ0JhQXdFd1lEVlIwbEJBd3dDZ1lJS3dZQkJRVUhBd0l3REFZRFZSMFRBUUgvQkFJd0FEQWZCZ05WCkhTTUVHREFXZ0JScUlhcCtMeTAvNTFIQ0xPMWxjL3I4YmF4VVdUQUtCZ2dxaGtqT1BRUURBZ05KQURCR0FpRUEKOVZ6ZVRQWTNHZ2pEOS82ejBlelZ4a3dmUXFJYm5rUWIwWit4OEFDWmhqWUNJUUQ3VDZZYVVUV1lFKytsRnlPVwoyTXdDWWdoQ2J4UUd2dGVJQXFUeFJueFdtQT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    front-proxy-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUNGYzBTd3RZSVRaZHY0MDFEUytTQjBXUkRuRysvdm1XY2pPWFc5cGFpRTBvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFMlNSeHVGaS9EUG1Rck5URGoxRlRZSmR4SVI0SFg2WjFud29ZVHl4ZGc3cEpjV0dNaHVoMwpBRGpNZzBPTUE0MC9TZ29NMWdENndVejcxaStiMjdIZnRBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    konnectivity-server.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWWWtJMFZ6aFZZMmN3WWtsSlRrbDRNVEY0Tm10cVNtMUVlV05OZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPUkZWM1RsUkdZVVozTUhwT2FrVjVUV3BKZUFwT1JGVXhUbFJHWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRWbHB2Vnl0SFdFeFVVRk5YZDFobFQzb3dhbmx5YWpscFJ5OVFVa3hFVjBGWlMzbzJWRE5zVTNkaWFYcFlPWFExVTNjMGFHd0tUVmxuTkd4TVMwcExSVWh6Um5oYVl6RjBVRk5MY1V4S2FXeENNemRVVTFkdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZUbDRiME5CVFdwVFJEY3hkbEpDUnpaYWEySnNVRlJuTldZNU1IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUV5VVdKak5rSlJVRGgwZFZRS2FtSjBUSEpCUW5GM1duSk5MMjFaV1c5RFpVZzJPRlJLYzJ4YVZYaFNkME5KVVVNMEwxZDVOMk54ZWtkeGVHWnJXRTlDWlRSU2JEaE9jVXBvVDFWeFF3cFdkbkkwTTJkMVoyUkpLMWRhVVQwOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgc2VydmVyOiBodHRwczovLzEyNy4wLjAuMTo2NDQzCiAgbmFtZTogcGxhaW4KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IHBsYWluCiAgICB1c2VyOiBzeXN0ZW06a29ubmVjdGl2aXR5LXNlcnZlcgogIG5hbWU6IHN5c3RlbTprb25uZWN0aXZpdHktc2VydmVyQHBsYWluCmN1cnJlbnQtY29udGV4dDogc3lzdGVtOmtvbm5lY3Rpdml0eS1zZXJ2ZXJAcGxhaW4Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IHN5c3RlbTprb25uZWN0aXZpdHktc2VydmVyCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKclZFTkRRVlJwWjBGM1NVSkJaMGxWVG1WRE9XVTBPU3R5SzBreUwzRmxRVUZ2TkM5V1lXTkJiV2hyZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPUkZWM1RsUkdZVVozTUhsT2VrVjVUV3BWZUFwT1JGVXhUbFJHWVUxRFZYaEpla0ZvUW1kT1ZrSkJUVlJIYms0MVl6TlNiR0pVY0hKaU1qVjFXbGRPTUdGWVduQmtTR3QwWXpKV2VXUnRWbmxOUm10M0NrVjNXVWhMYjFwSmVtb3dRMEZSV1VsTGIxcEplbW93UkVGUlkwUlJaMEZGYW10WFZsTnBlV2RPT0VsRWRWTk9TMkpaZFU0MFZETkhabmRIVlc1NUwxTUtVelVyZVhwTlVXcG9WMnczVVZseVFYcGpPRWcySzBwWFRtc3lObVIyTUVoR2R6WkZVVnBVTldGRmMyZEJhV2hLV0VNMVlXeExUbGROUmxGM1JHZFpSQXBXVWpCUVFWRklMMEpCVVVSQloxZG5UVUpOUjBFeFZXUktVVkZOVFVGdlIwTkRjMGRCVVZWR1FuZE5RMDFCZDBkQk1WVmtSWGRGUWk5M1VVTk5RVUYzQ2toM1dVUldVakJxUWtKbmQwWnZRVlU1ZUc5RFFVMXFVMFEzTVhaU1FrYzJXbXRpYkZCVVp6Vm1PVEIzUTJkWlNVdHZXa2w2YWpCRlFYZEpSRkozUVhjS1VrRkpaMUk0TlhJMWNVUm1VWE5PT0ZGNE9XcGFURXBKUmswNGVHNUVUMVo0YWpSNU1XaDFhMDlJUTA1b2NuTkRTVVY0WjFaakswRTRUVnBEWW5oSlFRb3lVbmRpWlRKRFZuWkRTalpSWWpaVGJ6WkxhMWRrY2tGSkwzZEJDaTB0TFMwdFJVNUVJRU5GVWxSSlJrbERRVlJGTFMwdExTMEsKICAgIGNsaWVudC1rZXktZGF0YTogTFMwdExTMUNSVWRKVGlCRlF5QlFVa2xXUVZSRklFdEZXUzB0TFMwdENrMUlZME5CVVVWRlNWQjZOa00wUVdSYVF6TkpiWEJDUmpkdFREaFpWWE42Y0hWcFMyUTRVVnByWVVvMmNDdERLM1ZXZVZKdlFXOUhRME54UjFOTk5Ea0tRWGRGU0c5VlVVUlJaMEZGYW10WFZsTnBlV2RPT0VsRWRWTk9TMkpaZFU0MFZETkhabmRIVlc1NUwxTlROU3Q1ZWsxUmFtaFhiRGRSV1hKQmVtTTRTQW8ySzBwWFRtc3lObVIyTUVoR2R6WkZVVnBVTldGRmMyZEJhV2hLV0VNMVlXeEJQVDBLTFMwdExTMUZUa1FnUlVNZ1VGSkpWa0ZVUlNCTFJWa3RMUzB0TFFvPQo=
    sa.pub: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFeHdMWTNmaGIyd1dVWEFibzR3UzBLSkxwQml5bwpLUHVHTlpPZE9UT2xBa0xlUkxTMHJVK0Q3STd1NTdLZld1K0NEQ2VCUjBXQUw2b3BzOXdQRzNXbllRPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
    scheduler.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWWWtJMFZ6aFZZMmN3WWtsSlRrbDRNVEY0Tm10cVNtMUVlV05OZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPUkZWM1RsUkdZVVozTUhwT2FrVjVUV3BKZUFwT1JGVXhUbFJHWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRWbHB2Vnl0SFdFeFVVRk5YZDFobFQzb3dhbmx5YWpscFJ5OVFVa3hFVjBGWlMzbzJWRE5zVTNkaWFYcFlPWFExVTNjMGFHd0tUVmxuTkd4TVMwcExSVWh6Um5oYVl6RjBVRk5MY1V4S2FXeENNemRVVTFkdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZUbDRiME5CVFdwVFJEY3hkbEpDUnpaYWEySnNVRlJuTldZNU1IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUV5VVdKak5rSlJVRGgwZFZRS2FtSjBUSEpCUW5GM1duSk5MMjFaV1c5RFpVZzJPRlJLYzJ4YVZYaFNkME5KVVVNMEwxZDVOMk54ZWtkeGVHWnJXRTlDWlRSU2JEaE9jVXBvVDFWeFF3cFdkbkkwTTJkMVoyUkpLMWRhVVQwOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgc2VydmVyOiBodHRwczovLzEyNy4wLjAuMTo2NDQzCiAgbmFtZTogcGxhaW4KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IHBsYWluCiAgICB1c2VyOiBzeXN0ZW06a3ViZS1zY2hlZHVsZXIKICBuYW1lOiBzeXN0ZW06a3ViZS1zY2hlZHVsZXJAcGxhaW4KY3VycmVudC1jb250ZXh0OiBzeXN0ZW06a3ViZS1zY2hlZHVsZXJAcGxhaW4Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IHN5c3RlbTprdWJlLXNjaGVkdWxlcgogIHVzZXI6CiAgICBjbGllbnQtY2VydGlmaWNhdGUtZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNVSnFWRU5EUVZSUFowRjNTVUpCWjBsVlFXeEhZbEZSVmpsclpqVnhZamRFYlU1R0wxUlJPV1V4U2k5QmQwTm5XVWxMYjFwSmVtb3dSVUYzU1hjS1JsUkZWRTFDUlVkQk1WVkZRWGhOUzJFelZtbGFXRXAxV2xoU2JHTjZRV1ZHZHpCNVRtcEZlVTFxVlhoT1JGVjNUbFJHWVVaM01IbE9la1Y1VFdwVmVBcE9SRlV4VGxSR1lVMURRWGhJYWtGalFtZE9Wa0pCVFZSR1dFNDFZek5TYkdKVWNISmtWMHBzVEZoT2FtRkhWbXRrVjNoc1kycENXazFDVFVkQ2VYRkhDbE5OTkRsQlowVkhRME54UjFOTk5EbEJkMFZJUVRCSlFVSk9ZVXgzTWpBd2RXNHlaVnB4Wm10T1ltd3ZZVWg2VTNaVWNVMW9lWG8yY0VWM1MzWkhSV1VLYVZSSFRIcFBWblpzWjNSamJtRlNjVkJ5TldOa1VuVnRVbkZyYm0wMVJFaHBNalJ5T1hWeGNHVndaV2xSV1N0cVZtcENWVTFCTkVkQk1WVmtSSGRGUWdvdmQxRkZRWGRKUm05RVFWUkNaMDVXU0ZOVlJVUkVRVXRDWjJkeVFtZEZSa0pSWTBSQmFrRk5RbWRPVmtoU1RVSkJaamhGUVdwQlFVMUNPRWRCTVZWa0NrbDNVVmxOUW1GQlJsQmpZVUZuUkVrd1p5czVZakJSVW5WdFdrYzFWREEwVDFndlpFMUJiMGREUTNGSFUwMDBPVUpCVFVOQk1HZEJUVVZWUTBsUlJESUtOMVJ1ZG5ock5XbFJUWFJFZUVWTVRFZ3JiSE53TTNadFN6QTJRMVpuVjFSV1lWcEhaVkpZZVhwM1NXZEtkV1pyUm14TVNuTktNbkE0V1M5UlpEZG9Rd3B6VUZJMlRUZHNUVVJuVjJGVFJGWlplVU40WW5obU9EMEtMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0KICAgIGNsaWVudC1rZXktZGF0YTogTFMwdExTMUNSVWRKVGlCRlF5QlFVa2xXUVZSRklFdEZXUzB0TFMwdENrMUlZME5CVVVWRlNVcFhhbTFNVEdadWVqTlFiMnRVV1dad09IWk1WMnhLV0hZd1YwWTJLMWc1Tm5sRVZURlFOSGQ2VGxCdlFXOUhRME54UjFOTk5Ea0tRWGRGU0c5VlVVUlJaMEZGTVc5MlJHSlVVelptV2pWdGNDdFJNWFZZT1c5bVRrczVUMjk1U0V4UWNXdFVRWEU0V1ZJMlNrMVpkazAxVnl0WFF6RjVaQXB3UjI4cmRteDRNVWMyV2tkeFUyVmlhMDFsVEdKcGRqSTJjV3cyYkRaS1FtcDNQVDBLTFMwdExTMUZUa1FnUlVNZ1VGSkpWa0ZVUlNCTFJWa3RMUzB0TFFvPQo=
  metadata:
    annotations:
      hearth.dev/applied: 66c8a8bacb5b4cd0ba624c3d
    creationTimestamp: "2026-12-25T14:55:52Z"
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
            k:{"uid":"3d78dce4-721f-43e8-b74e-99a501bc0c7a"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-25T14:55:52Z"
    name: plain-certs
    namespace: test-jfqsgj
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: 3d78dce4-721f-43e8-b74e-99a501bc0c7a
    resourceVersion: "436"
    uid: cc759cf8-8966-44ef-a95b-a4d45f0ec8da
  type: Opaque
- data:
    authorization.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjFiZXRhMQphdXRob3JpemVyczoKLSBuYW1lOiBub2RlCiAgdHlwZTogTm9kZQotIG5hbWU6IHJiYWMKICB0eXBlOiBSQkFDCmtpbmQ6IEF1dGhvcml6YXRpb25Db25maWd1cmF0aW9uCg==
    egress.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLms4cy5pby92MWJldGExCmVncmVzc1NlbGVjdGlvbnM6Ci0gY29ubmVjdGlvbjoKICAgIHByb3h5UHJvdG9jb2w6IEdSUEMKICAgIHRyYW5zcG9ydDoKICAgICAgdWRzOgogICAgICAgIHVkc05hbWU6IC9ydW4va29ubmVjdGl2aXR5L3NlcnZlci5zb2NrCiAgbmFtZTogY2x1c3RlcgpraW5kOiBFZ3Jlc3NTZWxlY3RvckNvbmZpZ3VyYXRpb24K
    encryption.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjEKa2luZDogRW5jcnlwdGlvbkNvbmZpZ3VyYXRpb24KcmVzb3VyY2VzOgotIHByb3ZpZGVyczoKICAtIHNlY3JldGJveDoKICAgICAga2V5czoKICAgICAgLSBuYW1lOiBrZXkxCiAgICAgICAgc2VjcmV0OiA2T29BMUo5aVhERzFVeEpMZVZ6SmFBVkpORWFNdTJaQmdFV0lVWTgxdzZ3PQogIHJlc291cmNlczoKICAtIHNlY3JldHMK
  metadata:
    annotations:
      hearth.dev/applied: aad4d9a9a157c5ad2dbbdfa8
    creationTimestamp: "2026-12-25T14:55:52Z"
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
            k:{"uid":"3d78dce4-721f-43e8-b74e-99a501bc0c7a"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-25T14:55:52Z"
    name: plain-config
    namespace: test-jfqsgj
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: 3d78dce4-721f-43e8-b74e-99a501bc0c7a
    resourceVersion: "437"
    uid: 159cbef9-e365-4691-bab9-5bafc8107a7d
  type: Opaque
- data:
    encryption-key: 6OoA1J9iXDG1UxJLeVzJaAVJNEaMu2ZBgEWIUY81w6w=
    token: WTRFT1paMlhBQkQyTEVYWVhZWTY3RFg0UkI=
  metadata:
    annotations:
      hearth.dev/initialized: "true"
    creationTimestamp: "2026-12-25T14:55:52Z"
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
      time: "2026-12-25T14:55:52Z"
    name: plain-datastore
    namespace: test-jfqsgj
    resourceVersion: "429"
    uid: 69a99995-6b60-4042-a4d6-cb9db524c949
  type: Opaque
- data:
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrVENDQVRlZ0F3SUJBZ0lVYW5SOWRLRk50VXJaT2ovSytVUmVZNlhUcGQwd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakkxTVRRMU1EVXhXaGNOTXpZeApNakl5TVRRMU5UVXhXakFaTVJjd0ZRWURWUVFERXc1bWNtOXVkQzF3Y205NGVTMWpZVEJaTUJNR0J5cUdTTTQ5CkFnRUdDQ3FHU000OUF3RUhBMElBQkFGcjlOS3JjYlZ2L3pOOGhBYThFcCs1cllnaGJvd2NSRXBoUmxPSHY1TjEKV01icFgvSGNnWnBPZnF1Wmp3dyt6TDRSdXE4V0dmRDJXNmFVTkRzS2kzR2pYVEJiTUE0R0ExVWREd0VCL3dRRQpBd0lDcERBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUIwR0ExVWREZ1FXQkJScUlhcCtMeTAvNTFIQ0xPMWxjL3I4CmJheFVXVEFaQmdOVkhSRUVFakFRZ2c1bWNtOXVkQzF3Y205NGVTMWpZVEFLQmdncWhrak9QUVFEQWdOSUFEQkYKQWlBa2hobkc3WHN1Wm9YRGh0cEIyV3UzSEVXUkVTQk5pWDY5YjFuQjg4S3BpQUloQVBNMDA2dXFBYmJHT0tuWgoyUXFHeGs2YkNEWGc1dTlESjRXL1AramdSc2xQCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUY4aFRKeEZBakdEZUpEYlNCVld2Qy9rbUFhbkkyMWtSSFgvSXVUS2R3VU9vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFQVd2MDBxdHh0Vy8vTTN5RUJyd1NuN210aUNGdWpCeEVTbUZHVTRlL2szVll4dWxmOGR5QgptazUrcTVtUEREN012aEc2cnhZWjhQWmJwcFEwT3dxTGNRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    creationTimestamp: "2026-12-25T14:55:52Z"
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
      time: "2026-12-25T14:55:52Z"
    name: plain-proxy
    namespace: test-jfqsgj
    resourceVersion: "425"
    uid: dbfa1f4b-b964-444a-9bfb-8561477444f2
  type: Opaque
- data:
    tls.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFeHdMWTNmaGIyd1dVWEFibzR3UzBLSkxwQml5bwpLUHVHTlpPZE9UT2xBa0xlUkxTMHJVK0Q3STd1NTdLZld1K0NEQ2VCUjBXQUw2b3BzOXdQRzNXbllRPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUlmZkJzMjhXQUFvUDV0K1VUOEF0d3R5Y1ljL1hMM0RobURteW5QK0VxQk1vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFeHdMWTNmaGIyd1dVWEFibzR3UzBLSkxwQml5b0tQdUdOWk9kT1RPbEFrTGVSTFMwclUrRAo3STd1NTdLZld1K0NEQ2VCUjBXQUw2b3BzOXdQRzNXbllRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    creationTimestamp: "2026-12-25T14:55:52Z"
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
      time: "2026-12-25T14:55:52Z"
    name: plain-sa
    namespace: test-jfqsgj
    resourceVersion: "426"
    uid: 8b7fffef-e1b3-4460-a0af-fc2606417a89
  type: Opaque
service:
  metadata:
    annotations:
      hearth.dev/applied: 1f49802a566f10a5e177ad33
    creationTimestamp: "2026-12-25T14:55:52Z"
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
            k:{"uid":"3d78dce4-721f-43e8-b74e-99a501bc0c7a"}: {}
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
      time: "2026-12-25T14:55:52Z"
    name: plain
    namespace: test-jfqsgj
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: plain
      uid: 3d78dce4-721f-43e8-b74e-99a501bc0c7a
    resourceVersion: "423"
    uid: f7950b92-4625-4fa9-ac09-7643b6540e04
  spec:
    clusterIP: 127.55.162.248
    clusterIPs:
    - 127.55.162.248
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
    creationTimestamp: "2026-12-25T14:55:51Z"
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
      manager: daytwo-3.test
      operation: Update
      time: "2026-12-25T14:55:51Z"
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
      time: "2026-12-25T14:55:52Z"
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
      time: "2026-12-25T14:55:52Z"
    name: plain
    namespace: test-jfqsgj
    resourceVersion: "443"
    uid: 3d78dce4-721f-43e8-b74e-99a501bc0c7a
  spec:
    dataStoreRef:
      name: test-jfqsgj-b4j
    deletionPolicy: Delete
    replicas: 2
    version: v1.34.3
  status:
    adminKubeconfig:
      fingerprint: sha256:818176ebdc9d01b7a577ad24da3a6f44df88b54830af0ac8ba382d06c100f5fa
      observedGeneration: 1
      unprovenSince: "2026-12-25T14:55:51.000000Z"
    availableReplicas: 0
    certificates:
      nextExpiry: "2027-12-25T14:55:51Z"
      nextRenewal: "2027-08-09T19:27:49Z"
    conditions:
    - lastTransitionTime: "2026-12-25T14:55:52Z"
      message: 'BootstrapReady: no replica is ready; RolledOut says why'
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T14:55:52Z"
      message: 'RolledOut: pods with the current template are starting'
      observedGeneration: 1
      reason: RollingOut
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-25T14:55:52Z"
      message: ""
      observedGeneration: 1
      reason: NotRollingOut
      status: "False"
      type: RollingOut
    - lastTransitionTime: "2026-12-25T14:55:52Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingDown
      status: "False"
      type: ScalingDown
    - lastTransitionTime: "2026-12-25T14:55:52Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingUp
      status: "False"
      type: ScalingUp
    - lastTransitionTime: "2026-12-25T14:55:52Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: AddonsReady
    - lastTransitionTime: "2026-12-25T14:55:52Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: AdminKubeconfigReady
    - lastTransitionTime: "2026-12-25T14:55:52Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: AuthWebhooksReady
    - lastTransitionTime: "2026-12-25T14:55:52Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 1
      reason: NoReadyReplica
      status: "False"
      type: BootstrapReady
    - lastTransitionTime: "2026-12-25T14:55:52Z"
      message: every certificate is valid and matches the spec
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: CertificatesReady
    - lastTransitionTime: "2026-12-25T14:55:52Z"
      message: the tenant has its own user and prefix in the DataStore test-jfqsgj-b4j
      observedGeneration: 1
      reason: Provisioned
      status: "True"
      type: DataStoreReady
    - lastTransitionTime: "2026-12-25T14:55:52Z"
      message: pods with the current template are starting
      observedGeneration: 1
      reason: RollingOut
      status: "False"
      type: RolledOut
    - lastTransitionTime: "2026-12-25T14:55:52Z"
      message: ""
      observedGeneration: 1
      reason: NotPaused
      status: "False"
      type: Paused
    endpoint:
      host: 127.55.162.248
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
    replicas: 0
    selector: app.kubernetes.io/component=control-plane,app.kubernetes.io/managed-by=hearth,hearth.dev/tenant=plain
    storage:
      id: t602a480610b04abdb08062e6d50767c
