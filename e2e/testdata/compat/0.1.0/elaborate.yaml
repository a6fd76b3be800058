# Recorded by make compat-fixtures. Its keys were made for this file, and guard nothing.
dataStoreUID: d79a1125-f5b8-474a-98b2-ba55f36c84e0
deployment:
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "2"
      hearth.dev/applied: 113324f949c289edd2c19e6b
    creationTimestamp: "2026-12-25T19:02:15Z"
    generation: 2
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: elaborate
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
            k:{"uid":"0cf4799d-3056-44ff-b3f9-b7a7ea41f75e"}: {}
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
                f:team: {}
            f:spec:
              f:automountServiceAccountToken: {}
              f:containers:
                k:{"name":"konnectivity-server"}:
                  .: {}
                  f:args: {}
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
                    k:{"containerPort":8132,"protocol":"TCP"}:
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
                  f:terminationMessagePolicy: {}
                  f:volumeMounts:
                    k:{"mountPath":"/etc/kubernetes/pki"}:
                      .: {}
                      f:mountPath: {}
                      f:name: {}
                      f:readOnly: {}
                    k:{"mountPath":"/run/konnectivity"}:
                      .: {}
                      f:mountPath: {}
                      f:name: {}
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
                    f:limits:
                      f:memory: {}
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
                    k:{"mountPath":"/run/konnectivity"}:
                      .: {}
                      f:mountPath: {}
                      f:name: {}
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
                k:{"name":"konnectivity-server"}:
                  .: {}
                  f:name: {}
                  f:projected:
                    f:defaultMode: {}
                    f:sources: {}
                k:{"name":"konnectivity-socket"}:
                  .: {}
                  f:emptyDir: {}
                  f:name: {}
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
      time: "2026-12-25T19:02:15Z"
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
      time: "2026-12-25T19:02:15Z"
    name: elaborate
    namespace: test-k5xf4j
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: 0cf4799d-3056-44ff-b3f9-b7a7ea41f75e
    resourceVersion: "327"
    uid: 624d357d-5ded-4f0e-93fb-f7ce900dbe37
  spec:
    progressDeadlineSeconds: 300
    replicas: 2
    revisionHistoryLimit: 2
    selector:
      matchLabels:
        app.kubernetes.io/component: control-plane
        app.kubernetes.io/managed-by: hearth
        hearth.dev/tenant: elaborate
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        annotations:
          hearth.dev/certificates-checksum: 6a80b5dd1fb4c0f95715383e33c80d9d
          hearth.dev/config-checksum: d0a34d1aab8dd68e6906a4adad20ab58
          hearth.dev/version: v1.34.3
          kubectl.kubernetes.io/default-container: kube-apiserver
        labels:
          app.kubernetes.io/component: control-plane
          app.kubernetes.io/managed-by: hearth
          hearth.dev/tenant: elaborate
          team: blue
      spec:
        automountServiceAccountToken: false
        containers:
        - args:
          - --advertise-address=$(POD_IP)
          - --secure-port=6443
          - --endpoint-reconciler-type=none
          - --service-cluster-ip-range=10.100.0.0/16,fd00:1::/108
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
          - --service-account-issuer=https://kubernetes.default.svc.example.test
          - --service-account-jwks-uri=https://kubernetes.default.svc.example.test/openid/v1/jwks
          - --service-account-key-file=/etc/kubernetes/pki/sa.pub
          - --service-account-signing-key-file=/etc/kubernetes/pki/sa.key
          - --proxy-client-cert-file=/etc/kubernetes/pki/front-proxy-client.crt
          - --proxy-client-key-file=/etc/kubernetes/pki/front-proxy-client.key
          - --requestheader-client-ca-file=/etc/kubernetes/pki/front-proxy-ca.crt
          - --requestheader-allowed-names=front-proxy-client
          - --requestheader-username-headers=X-Remote-User
          - --requestheader-group-headers=X-Remote-Group
          - --requestheader-extra-headers-prefix=X-Remote-Extra-
          - --etcd-servers=https://127.24.116.1:2379
          - --etcd-prefix=/t46c7843741ad9e530413e2ab3d7cdb2
          - --etcd-cafile=/etc/kubernetes/pki/etcd-ca.crt
          - --etcd-certfile=/etc/kubernetes/pki/apiserver-etcd-client.crt
          - --etcd-keyfile=/etc/kubernetes/pki/apiserver-etcd-client.key
          - --etcd-compaction-interval=0
          - --encryption-provider-config=/etc/kubernetes/config/encryption.yaml
          - --egress-selector-config-file=/etc/kubernetes/config/egress.yaml
          - --v=2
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
            limits:
              memory: 1Gi
            requests:
              cpu: 50m
              memory: 256Mi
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
          - mountPath: /run/konnectivity
            name: konnectivity-socket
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
          - --tls-cert-file=/etc/kubernetes/pki/kube-controller-manager.crt
          - --tls-private-key-file=/etc/kubernetes/pki/kube-controller-manager.key
          - --leader-elect=true
          - --profiling=false
          - --cluster-name=elaborate
          - --controllers=*,bootstrapsigner,tokencleaner
          - --use-service-account-credentials=true
          - --root-ca-file=/etc/kubernetes/pki/ca.crt
          - --service-account-private-key-file=/etc/kubernetes/pki/sa.key
          - --cluster-signing-cert-file=/etc/kubernetes/pki/signing-ca.crt
          - --cluster-signing-key-file=/etc/kubernetes/pki/signing-ca.key
          - --allocate-node-cidrs=true
          - --cluster-cidr=10.200.0.0/16,fd00:2::/56
          - --service-cluster-ip-range=10.100.0.0/16,fd00:1::/108
          - --leader-elect-resource-name=kube-controller-manager-leader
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
              cpu: 20m
              memory: 64Mi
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
          - --tls-cert-file=/etc/kubernetes/pki/kube-scheduler.crt
          - --tls-private-key-file=/etc/kubernetes/pki/kube-scheduler.key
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
              cpu: 5m
              memory: 32Mi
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
        - args:
          - --mode=grpc
          - --uds-name=/run/konnectivity/server.sock
          - --server-port=0
          - --agent-port=8132
          - --health-port=8134
          - --cluster-cert=/etc/kubernetes/pki/apiserver.crt
          - --cluster-key=/etc/kubernetes/pki/apiserver.key
          - --kubeconfig=/etc/kubernetes/pki/konnectivity-server.conf
          - --agent-namespace=kube-system
          - --agent-service-account=konnectivity-agent
          - --authentication-audience=system:konnectivity-server
          - --enable-lease-controller=true
          - --proxy-strategies=destHost,default
          - --graceful-shutdown-timeout=8s
          image: registry.k8s.io/kas-network-proxy/proxy-server:v0.36.0
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 8
            httpGet:
              path: /healthz
              port: 8134
              scheme: HTTP
            initialDelaySeconds: 60
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 10
          name: konnectivity-server
          ports:
          - containerPort: 8132
            name: konnectivity
            protocol: TCP
          resources:
            requests:
              cpu: 10m
              memory: 32Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
              - ALL
            readOnlyRootFilesystem: true
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
          - mountPath: /run/konnectivity
            name: konnectivity-socket
          - mountPath: /etc/kubernetes/pki
            name: konnectivity-server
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
              hearth.dev/tenant: elaborate
          matchLabelKeys:
          - pod-template-hash
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
        - labelSelector:
            matchLabels:
              app.kubernetes.io/component: control-plane
              app.kubernetes.io/managed-by: hearth
              hearth.dev/tenant: elaborate
          matchLabelKeys:
          - pod-template-hash
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
        volumes:
        - name: config
          secret:
            defaultMode: 288
            secretName: elaborate-config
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
                name: elaborate-certs
            - secret:
                items:
                - key: tls.crt
                  path: sa.crt
                - key: tls.key
                  path: sa.key
                name: elaborate-sa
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
                - key: kube-controller-manager.crt
                  path: kube-controller-manager.crt
                - key: kube-controller-manager.key
                  path: kube-controller-manager.key
                name: elaborate-certs
            - secret:
                items:
                - key: tls.crt
                  path: signing-ca.crt
                - key: tls.key
                  path: signing-ca.key
                name: elaborate-ca
            - secret:
                items:
                - key: tls.crt
                  path: sa.crt
                - key: tls.key
                  path: sa.key
                name: elaborate-sa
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
                - key: kube-scheduler.crt
                  path: kube-scheduler.crt
                - key: kube-scheduler.key
                  path: kube-scheduler.key
                name: elaborate-certs
        - emptyDir: {}
          name: konnectivity-socket
        - name: konnectivity-server
          projected:
            defaultMode: 288
            sources:
            - secret:
                items:
                - key: apiserver.crt
                  path: apiserver.crt
                - key: apiserver.key
                  path: apiserver.key
                - key: konnectivity-server.conf
                  path: konnectivity-server.conf
                name: elaborate-certs
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T19:02:15Z"
      lastUpdateTime: "2026-12-25T19:02:15Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T19:02:15Z"
      lastUpdateTime: "2026-12-25T19:02:15Z"
      message: ReplicaSet "elaborate-756b96c89d" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 2
    replicas: 3
    terminatingReplicas: 0
    unavailableReplicas: 3
    updatedReplicas: 1
etcd:
  /t46c7843741ad9e530413e2ab3d7cdb2/_hearth/claims/0cf4799d-3056-44ff-b3f9-b7a7ea41f75e: '{"namespace":"test-k5xf4j","name":"elaborate","dataStoreUID":"d79a1125-f5b8-474a-98b2-ba55f36c84e0"}'
  /t46c7843741ad9e530413e2ab3d7cdb2/_hearth/marker: '{"network":{"serviceCIDRs":["10.100.0.0/16","fd00:1::/108"],"podCIDRs":["10.200.0.0/16","fd00:2::/56"],"clusterDomain":"example.test"}}'
etcdEndpoint: https://127.24.116.1:2379
secrets:
- data:
    admin.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb1JFTkRRVk4xWjBGM1NVSkJaMGxWUldocFJrbG5kSGhZUW1oRVlrRnhTR3ROTTFST1JFWXZZazFOZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhQUkZVelRWUldZVVozTUhwT2FrVjVUV3BKZUFwUFZFRjVUVlJXWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNNelYyTUZWbkt6bFlZV2hQVVZsYU9FcERTR3BLU2tKSk9VTlhOek1yUkZONFVVZGhjbms1ZHk5b1YyMXdUVlZyVGtGVVZWSUtUR2xpV1ZOUmJWUXJSMGRaYUhSb1RGWXpValJyV1cxVmQySnFNbWxpT1ZOdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZXUnllVzU1ZUd4M1VrNVBVMHRTZUdSa05sZHNXVmwwYm5CdE9IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVJUVVSQ1JVRnBRWFpyWldoTFlYQkhRekpIU2k4S2MyMHhZMXBGTW1aNmQycGlRMUJIV25oRGRUSkthVXQxTTBadmNsWjNTV2RHY1hKalExcHBURFJ6YVdKb2JWSTJibU56ZUUxbFpFczFhRTFZU2pRcldncHJWM05IVm01YU1EWjZaejBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW90TFMwdExVSkZSMGxPSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLVFVsSlFuQjZRME5CVlhsblFYZEpRa0ZuU1ZWT1VGTlVURzA0Wm1ZdmVURTBhRFZrYzJVeFZqSTVWbFpRYkZWM1EyZFpTVXR2V2tsNmFqQkZRWGRKZHdwSlJFVmxUVUozUjBFeFZVVkJlRTFXWVROV2FWcFlTblZhV0ZKc1kza3dlRTU2YXpSTmFra3hUWHBOTVUxQ05GaEVWRWt5VFZSSmVVNVVSVFJPVkdONENrNVdiMWhFVkUweVRWUkplVTFxUlRWTlJFbDRUbFp2ZDBsRVJXVk5RbmRIUVRGVlJVRjRUVlpoTTFacFdsaEtkVnBZVW14amVUQjRUbnByTkUxcVNURUtUWHBOTVUxR2EzZEZkMWxJUzI5YVNYcHFNRU5CVVZsSlMyOWFTWHBxTUVSQlVXTkVVV2RCUlRCSmQwbzRWV05rUzFwR0syZ3ZiMEo0TnpsWWRrWXlXUW95T0haRVMyRkJka1pLYlZOTldtaEtha3Q0YXpCSk5YZFViR3cxTVM4MlNYZGtUbWh2YTJ0WGFHSk9UbmN6VjBoRGJFTklOamgxUzFoa01YQkRZVTVyQ2sxSFNYZEVaMWxFVmxJd1VFRlJTQzlDUVZGRVFXZExhMDFCT0VkQk1WVmtSWGRGUWk5M1VVWk5RVTFDUVdZNGQwaFJXVVJXVWpCUFFrSlpSVVpDV1dZS0szaHpaVTB5VFU0eGRYUktOV0o1WVhkNldXRlNkWGRFVFVOQlIwRXhWV1JGVVZGYVRVSmxRMFpYZERGWmJWWjVZbTFXTUZwWVRYUk5WR00xVDBSSmVRcE9WRTE2VGxSQlMwSm5aM0ZvYTJwUFVGRlJSRUZuVGtwQlJFSkhRV2xGUVcxYWRqTTNkR1pSYzNablFsVTBkeTlrUzJ4RVkyd3laVVpsV25wU1JXRXZDbWNyTDFsRVJtRkpkMDlSUTBsUlJHaFpkU3MyVmxSTmJUTnpOSEZJUnpOSUswSkdXVVFyVjNOSVRYVmtaak5WY1ZCamN6aG5PRzVMZDNjOVBRb3RMUzB0TFVWT1JDQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENnPT0KICAgIHNlcnZlcjogaHR0cHM6Ly8xMjcuMjQuMTE1Ljc0OjY0NDMKICBuYW1lOiBlbGFib3JhdGUKY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IGVsYWJvcmF0ZQogICAgdXNlcjoga3ViZXJuZXRlcy1hZG1pbgogIG5hbWU6IGt1YmVybmV0ZXMtYWRtaW5AZWxhYm9yYXRlCmN1cnJlbnQtY29udGV4dDoga3ViZXJuZXRlcy1hZG1pbkBlbGFib3JhdGUKa2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IGt1YmVybmV0ZXMtYWRtaW4KICB1c2VyOgogICAgY2xpZW50LWNlcnRpZmljYXRlLWRhdGE6IExTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp4YWtORFFWVXJaMEYzU1VKQlowbFZZMkpIY0hoMlYwVm5jbHB3Vm0wNVNDOVlOakYwY0ZacU1WaHpkME5uV1VsTGIxcEplbW93UlVGM1NYY0tSbFJGVkUxQ1JVZEJNVlZGUVhoTlMyRXpWbWxhV0VwMVdsaFNiR042UVdWR2R6QjVUbXBGZVUxcVZYaFBSRlV6VFZSV1lVWjNNSGxPZWtGNFRXcFJlQXBQVkVGNVRWUldZVTFFZDNoSWVrRmtRbWRPVmtKQmIxUkdiWFF4V1cxV2FGcEhNRFpaTW5neFl6TlNiR05wTVdoYVJ6RndZbTVOZUVkVVFWaENaMDVXQ2tKQlRWUkZSM1F4V1cxV2VXSnRWakJhV0UxMFdWZFNkR0ZYTkhkWFZFRlVRbWRqY1docmFrOVFVVWxDUW1kbmNXaHJhazlRVVUxQ1FuZE9RMEZCVTFJS1NtazVTbEF2WVdSUVZqTTFTMlpGYkhWQk9Hd3ZOM3AyYzFKVVRHcDRUVXR0YVV3eVFtMUtWeXR0WW1kV1IwWkdhVTVDZUV4T09XZG5hR3hRVW5sRFRBcFZTMWhrYzFSck0wRnFNeXRVVEhaWVFuRndNRzh4V1hkV1JFRlBRbWRPVmtoUk9FSkJaamhGUWtGTlEwSmhRWGRGZDFsRVZsSXdiRUpCZDNkRFoxbEpDa3QzV1VKQ1VWVklRWGRKZDBSQldVUldVakJVUVZGSUwwSkJTWGRCUkVGbVFtZE9Wa2hUVFVWSFJFRlhaMEpTTW5aTFpreEhXRUpGTURWSmNFaEdNVE1LY0dGV2FHa3laVzFpZWtGTFFtZG5jV2hyYWs5UVVWRkVRV2RPU2tGRVFrZEJhVVZCYUZWQ2QwZEZkR1pDVDNaQk9VeFFWaTk0YW5VeGJYTmxPRU5KZEFwdFkzRnBTRXhVVlZoNmJXOXlkVFJEU1ZGRVMyTktjaXMxZW5seE1FUldVRlpLZFdJemRYVTFZMDVpUkdKTk1VcE9OMHA0VDIwNVpWRnNibEZQZHowOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgY2xpZW50LWtleS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJGUXlCUVVrbFdRVlJGSUV0RldTMHRMUzB0Q2sxSVkwTkJVVVZGU1U5c1dWVm1jVmQxWVVNdk9WRkdTRlZ3YUVkR1N6Qm9WVkZaYURRelVXNTJZalpLZEZKcFRuWTViVTF2UVc5SFEwTnhSMU5OTkRrS1FYZEZTRzlWVVVSUlowRkZhMU5aZGxOVUx6SnVWREZrSzFOdWVFcGlaMUJLWmlzNE56ZEZWWGswT0ZSRGNHOXBPV2RhYVZaMmNHMDBSbEpvVWxscVVRcGpVM3BtV1VsSldsUXdZMmRwTVVOc00ySkZOVTUzU1RrdmEzazNNWGRoY1dSQlBUMEtMUzB0TFMxRlRrUWdSVU1nVUZKSlZrRlVSU0JMUlZrdExTMHRMUW89Cg==
    admin.svc: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb1JFTkRRVk4xWjBGM1NVSkJaMGxWUldocFJrbG5kSGhZUW1oRVlrRnhTR3ROTTFST1JFWXZZazFOZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhQUkZVelRWUldZVVozTUhwT2FrVjVUV3BKZUFwUFZFRjVUVlJXWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNNelYyTUZWbkt6bFlZV2hQVVZsYU9FcERTR3BLU2tKSk9VTlhOek1yUkZONFVVZGhjbms1ZHk5b1YyMXdUVlZyVGtGVVZWSUtUR2xpV1ZOUmJWUXJSMGRaYUhSb1RGWXpValJyV1cxVmQySnFNbWxpT1ZOdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZXUnllVzU1ZUd4M1VrNVBVMHRTZUdSa05sZHNXVmwwYm5CdE9IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVJUVVSQ1JVRnBRWFpyWldoTFlYQkhRekpIU2k4S2MyMHhZMXBGTW1aNmQycGlRMUJIV25oRGRUSkthVXQxTTBadmNsWjNTV2RHY1hKalExcHBURFJ6YVdKb2JWSTJibU56ZUUxbFpFczFhRTFZU2pRcldncHJWM05IVm01YU1EWjZaejBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW90TFMwdExVSkZSMGxPSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLVFVsSlFuQjZRME5CVlhsblFYZEpRa0ZuU1ZWT1VGTlVURzA0Wm1ZdmVURTBhRFZrYzJVeFZqSTVWbFpRYkZWM1EyZFpTVXR2V2tsNmFqQkZRWGRKZHdwSlJFVmxUVUozUjBFeFZVVkJlRTFXWVROV2FWcFlTblZhV0ZKc1kza3dlRTU2YXpSTmFra3hUWHBOTVUxQ05GaEVWRWt5VFZSSmVVNVVSVFJPVkdONENrNVdiMWhFVkUweVRWUkplVTFxUlRWTlJFbDRUbFp2ZDBsRVJXVk5RbmRIUVRGVlJVRjRUVlpoTTFacFdsaEtkVnBZVW14amVUQjRUbnByTkUxcVNURUtUWHBOTVUxR2EzZEZkMWxJUzI5YVNYcHFNRU5CVVZsSlMyOWFTWHBxTUVSQlVXTkVVV2RCUlRCSmQwbzRWV05rUzFwR0syZ3ZiMEo0TnpsWWRrWXlXUW95T0haRVMyRkJka1pLYlZOTldtaEtha3Q0YXpCSk5YZFViR3cxTVM4MlNYZGtUbWh2YTJ0WGFHSk9UbmN6VjBoRGJFTklOamgxUzFoa01YQkRZVTVyQ2sxSFNYZEVaMWxFVmxJd1VFRlJTQzlDUVZGRVFXZExhMDFCT0VkQk1WVmtSWGRGUWk5M1VVWk5RVTFDUVdZNGQwaFJXVVJXVWpCUFFrSlpSVVpDV1dZS0szaHpaVTB5VFU0eGRYUktOV0o1WVhkNldXRlNkWGRFVFVOQlIwRXhWV1JGVVZGYVRVSmxRMFpYZERGWmJWWjVZbTFXTUZwWVRYUk5WR00xVDBSSmVRcE9WRTE2VGxSQlMwSm5aM0ZvYTJwUFVGRlJSRUZuVGtwQlJFSkhRV2xGUVcxYWRqTTNkR1pSYzNablFsVTBkeTlrUzJ4RVkyd3laVVpsV25wU1JXRXZDbWNyTDFsRVJtRkpkMDlSUTBsUlJHaFpkU3MyVmxSTmJUTnpOSEZJUnpOSUswSkdXVVFyVjNOSVRYVmtaak5WY1ZCamN6aG5PRzVMZDNjOVBRb3RMUzB0TFVWT1JDQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENnPT0KICAgIHNlcnZlcjogaHR0cHM6Ly9lbGFib3JhdGUudGVzdC1rNXhmNGouc3ZjOjY0NDMKICBuYW1lOiBlbGFib3JhdGUKY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IGVsYWJvcmF0ZQogICAgdXNlcjoga3ViZXJuZXRlcy1hZG1pbgogIG5hbWU6IGt1YmVybmV0ZXMtYWRtaW5AZWxhYm9yYXRlCmN1cnJlbnQtY29udGV4dDoga3ViZXJuZXRlcy1hZG1pbkBlbGFib3JhdGUKa2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IGt1YmVybmV0ZXMtYWRtaW4KICB1c2VyOgogICAgY2xpZW50LWNlcnRpZmljYXRlLWRhdGE6IExTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp4YWtORFFWVXJaMEYzU1VKQlowbFZZMkpIY0hoMlYwVm5jbHB3Vm0wNVNDOVlOakYwY0ZacU1WaHpkME5uV1VsTGIxcEplbW93UlVGM1NYY0tSbFJGVkUxQ1JVZEJNVlZGUVhoTlMyRXpWbWxhV0VwMVdsaFNiR042UVdWR2R6QjVUbXBGZVUxcVZYaFBSRlV6VFZSV1lVWjNNSGxPZWtGNFRXcFJlQXBQVkVGNVRWUldZVTFFZDNoSWVrRmtRbWRPVmtKQmIxUkdiWFF4V1cxV2FGcEhNRFpaTW5neFl6TlNiR05wTVdoYVJ6RndZbTVOZUVkVVFWaENaMDVXQ2tKQlRWUkZSM1F4V1cxV2VXSnRWakJhV0UxMFdWZFNkR0ZYTkhkWFZFRlVRbWRqY1docmFrOVFVVWxDUW1kbmNXaHJhazlRVVUxQ1FuZE9RMEZCVTFJS1NtazVTbEF2WVdSUVZqTTFTMlpGYkhWQk9Hd3ZOM3AyYzFKVVRHcDRUVXR0YVV3eVFtMUtWeXR0WW1kV1IwWkdhVTVDZUV4T09XZG5hR3hRVW5sRFRBcFZTMWhrYzFSck0wRnFNeXRVVEhaWVFuRndNRzh4V1hkV1JFRlBRbWRPVmtoUk9FSkJaamhGUWtGTlEwSmhRWGRGZDFsRVZsSXdiRUpCZDNkRFoxbEpDa3QzV1VKQ1VWVklRWGRKZDBSQldVUldVakJVUVZGSUwwSkJTWGRCUkVGbVFtZE9Wa2hUVFVWSFJFRlhaMEpTTW5aTFpreEhXRUpGTURWSmNFaEdNVE1LY0dGV2FHa3laVzFpZWtGTFFtZG5jV2hyYWs5UVVWRkVRV2RPU2tGRVFrZEJhVVZCYUZWQ2QwZEZkR1pDVDNaQk9VeFFWaTk0YW5VeGJYTmxPRU5KZEFwdFkzRnBTRXhVVlZoNmJXOXlkVFJEU1ZGRVMyTktjaXMxZW5seE1FUldVRlpLZFdJemRYVTFZMDVpUkdKTk1VcE9OMHA0VDIwNVpWRnNibEZQZHowOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgY2xpZW50LWtleS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJGUXlCUVVrbFdRVlJGSUV0RldTMHRMUzB0Q2sxSVkwTkJVVVZGU1U5c1dWVm1jVmQxWVVNdk9WRkdTRlZ3YUVkR1N6Qm9WVkZaYURRelVXNTJZalpLZEZKcFRuWTViVTF2UVc5SFEwTnhSMU5OTkRrS1FYZEZTRzlWVVVSUlowRkZhMU5aZGxOVUx6SnVWREZrSzFOdWVFcGlaMUJLWmlzNE56ZEZWWGswT0ZSRGNHOXBPV2RhYVZaMmNHMDBSbEpvVWxscVVRcGpVM3BtV1VsSldsUXdZMmRwTVVOc00ySkZOVTUzU1RrdmEzazNNWGRoY1dSQlBUMEtMUzB0TFMxRlRrUWdSVU1nVUZKSlZrRlVSU0JMUlZrdExTMHRMUW89Cg==
  metadata:
    annotations:
      hearth.dev/applied: 5d0b551cda1945d9572df112
    creationTimestamp: "2026-12-25T19:02:15Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: elaborate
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
            k:{"uid":"0cf4799d-3056-44ff-b3f9-b7a7ea41f75e"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-25T19:02:15Z"
    name: elaborate-admin-kubeconfig
    namespace: test-k5xf4j
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: 0cf4799d-3056-44ff-b3f9-b7a7ea41f75e
    resourceVersion: "314"
    uid: 8506c39a-f538-472f-bca0-ab10abd52637
  type: Opaque
- data:
    bridge.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ2akNDQVdTZ0F3SUJBZ0lVVnJLdnJrZDJBUEF3dEVuOEdaVTd2S2VwaEQ0d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhPRFUzTVRWYUZ3MHpOakV5TWpJeApPVEF5TVRWYU1DQXhIakFjQmdOVkJBTVRGV3QxWW1WeWJtVjBaWE10TVRjNU9ESXlOVE16TlRCWk1CTUdCeXFHClNNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJOQ01DZkZISFNtUmZvZjZBY2UvVjd4ZG1Odkx3eW1nTHhTWmtqR1kKU1l5c1pOQ09jRTVaZWRmK2lNSFRZYUpKRm9XelRjTjFod3BRaCt2TGlsM2RhUW1qZ1lZd2dZTXdEZ1lEVlIwUApBUUgvQkFRREFnS2tNQThHQTFVZEV3RUIvd1FGTUFNQkFmOHdIUVlEVlIwT0JCWUVGQllmK3hzZU0yTU4xdXRKCjVieWF3ellhUnV3RE1COEdBMVVkSXdRWU1CYUFGSGE4cDhzWmNFVFRraWtjWFhlbHBXR0xaNlp2TUNBR0ExVWQKRVFRWk1CZUNGV3QxWW1WeWJtVjBaWE10TVRjNU9ESXlOVE16TlRBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlFQQp5NHYyYU5XaWVtYld3bWxtbTFCU2ZCbDBMSnZMZE8rL3BsRTRuTXRDcDNVQ0lDOWF5d1orai9pUlJLV21Zb05GCmRMQUowdmJKdm1NbjZobjZZaEpzY0dObwotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    next.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwekNDQVV5Z0F3SUJBZ0lVTlBTVExtOGZmL3kxNGg1ZHNlMVYyOVZWUGxVd0NnWUlLb1pJemowRUF3SXcKSURFZU1Cd0dBMVVFQXhNVmEzVmlaWEp1WlhSbGN5MHhOems0TWpJMU16TTFNQjRYRFRJMk1USXlOVEU0TlRjeApOVm9YRFRNMk1USXlNakU1TURJeE5Wb3dJREVlTUJ3R0ExVUVBeE1WYTNWaVpYSnVaWFJsY3kweE56azRNakkxCk16TTFNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUUwSXdKOFVjZEtaRitoL29CeDc5WHZGMlkKMjh2REthQXZGSm1TTVpoSmpLeGswSTV3VGxsNTEvNkl3ZE5ob2trV2hiTk53M1dIQ2xDSDY4dUtYZDFwQ2FOawpNR0l3RGdZRFZSMFBBUUgvQkFRREFnS2tNQThHQTFVZEV3RUIvd1FGTUFNQkFmOHdIUVlEVlIwT0JCWUVGQllmCit4c2VNMk1OMXV0SjVieWF3ellhUnV3RE1DQUdBMVVkRVFRWk1CZUNGV3QxWW1WeWJtVjBaWE10TVRjNU9ESXkKTlRNek5UQUtCZ2dxaGtqT1BRUURBZ05KQURCR0FpRUFtWnYzN3RmUXN2Z0JVNHcvZEtsRGNsMmVGZVp6UkVhLwpnKy9ZREZhSXdPUUNJUURoWXUrNlZUTW0zczRxSEczSCtCRllEK1dzSE11ZGYzVXFQY3M4ZzhuS3d3PT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    next.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUhTZkkwbFNDTTZnMDNsbjRFcmx1cGNyNkRaaW5ERGsxdmN1N3pCUUJPZ09vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFMEl3SjhVY2RLWkYraC9vQng3OVh2RjJZMjh2REthQXZGSm1TTVpoSmpLeGswSTV3VGxsNQoxLzZJd2ROaG9ra1doYk5OdzNXSENsQ0g2OHVLWGQxcENRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoRENDQVN1Z0F3SUJBZ0lVRWhpRklndHhYQmhEYkFxSGtNM1ROREYvYk1Nd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhPRFUzTVRWYUZ3MHpOakV5TWpJeApPVEF5TVRWYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSMzV2MFVnKzlYYWhPUVlaOEpDSGpKSkJJOUNXNzMrRFN4UUdhcnk5dy9oV21wTVVrTkFUVVIKTGliWVNRbVQrR0dZaHRoTFYzUjRrWW1Vd2JqMmliOVNvMWt3VnpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVWRyeW55eGx3Uk5PU0tSeGRkNldsWVl0bnBtOHdGUVlEClZSMFJCQTR3RElJS2EzVmlaWEp1WlhSbGN6QUtCZ2dxaGtqT1BRUURBZ05IQURCRUFpQXZrZWhLYXBHQzJHSi8Kc20xY1pFMmZ6d2piQ1BHWnhDdTJKaUt1M0ZvclZ3SWdGcXJjQ1ppTDRzaWJobVI2bmNzeE1lZEs1aE1YSjQrWgprV3NHVm5aMDZ6Zz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUpuc3ZuTzRHZ2lNb2V6VTFlTmFYVUM4aGNzQnpBV1ZuRGExWGF4S3JLOUhvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFZCtiOUZJUHZWMm9Ua0dHZkNRaDR5U1FTUFFsdTkvZzBzVUJtcTh2Y1A0VnBxVEZKRFFFMQpFUzRtMkVrSmsvaGhtSWJZUzFkMGVKR0psTUc0OW9tL1VnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    annotations:
      hearth.dev/rotation-id: "2"
      hearth.dev/rotation-stage: TrustingBoth
    creationTimestamp: "2026-12-25T19:02:15Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: elaborate
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:bridge.crt: {}
          f:next.crt: {}
          f:next.key: {}
          f:tls.crt: {}
          f:tls.key: {}
        f:metadata:
          f:annotations:
            .: {}
            f:hearth.dev/rotation-id: {}
            f:hearth.dev/rotation-stage: {}
          f:labels:
            .: {}
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
        f:type: {}
      manager: hearth
      operation: Update
      time: "2026-12-25T19:02:15Z"
    name: elaborate-ca
    namespace: test-k5xf4j
    resourceVersion: "309"
    uid: 0fe3115a-722b-41c4-88e5-54f515829da2
  type: cluster.x-k8s.io/secret
- data:
    apiserver-etcd-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsVENDQVR1Z0F3SUJBZ0lVYjkrb2U0b29DdVN2OFdnRFRJMDlpWmVPZEFNd0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXhNSFpYUmpaQzFqWVRBZUZ3MHlOakV5TWpVeE9EVTNNVFZhRncweU56QXhNalF4T1RBeQpNVFZhTUNzeEtUQW5CZ05WQkFNVElIUTBObU0zT0RRek56UXhZV1E1WlRVek1EUXhNMlV5WVdJelpEZGpaR0l5Ck1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRUVIYi8rVWVSRXBVUi9VZEJEV2dQMEx2NTFWVGoKNGZXbFVibFc5TFVkZ3Q1MElHUWZkdThnNEx0dURDdUdWL2h2aWJ2bVM1UUhSTGdLN3M5WVB3ZmlJcU5XTUZRdwpEZ1lEVlIwUEFRSC9CQVFEQWdXZ01CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQXdHQTFVZEV3RUIvd1FDCk1BQXdId1lEVlIwakJCZ3dGb0FVb1dlbStDV2FjQWduUHB6S3lsWGVvczMrbDdRd0NnWUlLb1pJemowRUF3SUQKU0FBd1JRSWdINENhaW5IaTBmOWk3WmlkWWVQcTNvSkhNT3lSYWJqV3BCZFlsTERiRG9zQ0lRQ2tXcmVCdkEyQQpQT0hLak1oUXUyTjVZdHRMZFM5TUxjK042VWlBNHF5cGFRPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    apiserver-etcd-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUhKV2Evcnc1VWFVZGI3aVJNalJ5b1hGczN0bVY1RnNhd1dEY2VQczhUNE1vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFRUhiLytVZVJFcFVSL1VkQkRXZ1AwTHY1MVZUajRmV2xVYmxXOUxVZGd0NTBJR1FmZHU4Zwo0THR1REN1R1YvaHZpYnZtUzVRSFJMZ0s3czlZUHdmaUlnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    apiserver-kubelet-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsVENDQVR1Z0F3SUJBZ0lVUGFkTmQySVdQVVBnRC9GVlByMzJUVG1Kbk93d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhPRFUzTVRWYUZ3MHlOekF4TWpReApPVEF5TVRWYU1DZ3hKakFrQmdOVkJBTVRIV3QxWW1VdFlYQnBjMlZ5ZG1WeUxXdDFZbVZzWlhRdFkyeHBaVzUwCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRXYwanM5Rkord2xMYVQxTGlrVEZ6WWRiVG5HTHoKSnF1SzI1ZFExZWNQRkFFYXNxOEIrc2svVGEraEVtbjdxcEtDdXJhSkwrSnVKSVcxT1FwZzQybGpNNk5XTUZRdwpEZ1lEVlIwUEFRSC9CQVFEQWdXZ01CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQXdHQTFVZEV3RUIvd1FDCk1BQXdId1lEVlIwakJCZ3dGb0FVZHJ5bnl4bHdSTk9TS1J4ZGQ2V2xZWXRucG04d0NnWUlLb1pJemowRUF3SUQKU0FBd1JRSWhBUHZEeE5DUTFFb1NlSkQvakNaNTFWOXUzY2FYWm1UbG5WUHExSjFraHdEZEFpQlRtU1NjTVJXdQpNdkpFRjVqNkI2TUlXd3NyOXFIZGNFeDEwQnNXMWNsaW53PT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    apiserver-kubelet-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUJXVEdDc0ZtM0RZY3EzNjJna1lyUzlBVHJTeEpWN1c2dlQ3dnF5RmFhbTFvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFdjBqczlGSit3bExhVDFMaWtURnpZZGJUbkdMekpxdUsyNWRRMWVjUEZBRWFzcThCK3NrLwpUYStoRW1uN3FwS0N1cmFKTCtKdUpJVzFPUXBnNDJsak13PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    apiserver.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNhRENDQWc2Z0F3SUJBZ0lVQVdyVXhJZjdmcGJOS3JqQmVtaDZyYnVOM0Jrd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhPRFUzTVRWYUZ3MHlOekF4TWpReApPVEF5TVRWYU1Ca3hGekFWQmdOVkJBTVREbXQxWW1VdFlYQnBjMlZ5ZG1WeU1Ga3dFd1lIS29aSXpqMENBUVlJCktvWkl6ajBEQVFjRFFnQUVteFdxckJ4blZLcTB2Ukc0VG90VFluS3NmcHNWU0NBTENKT0pEWVBuTHdqMEpWQVEKMG1jMjF6UStENzd4MU5mVjJYYlZ4VS9ob0ZJM1V5UHdvQTVqY2FPQ0FUWXdnZ0V5TUE0R0ExVWREd0VCL3dRRQpBd0lGb0RBVEJnTlZIU1VFRERBS0JnZ3JCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZCk1CYUFGSGE4cDhzWmNFVFRraWtjWFhlbHBXR0xaNlp2TUlIYkJnTlZIUkVFZ2RNd2dkQ0NEMkZ3YVM1bGVHRnQKY0d4bExtTnZiWUlaWld4aFltOXlZWFJsTG5SbGMzUXRhelY0WmpScUxuTjJZNElLYTNWaVpYSnVaWFJsYzRJUwphM1ZpWlhKdVpYUmxjeTVrWldaaGRXeDBnaFpyZFdKbGNtNWxkR1Z6TG1SbFptRjFiSFF1YzNaamdpTnJkV0psCmNtNWxkR1Z6TG1SbFptRjFiSFF1YzNaakxtVjRZVzF3YkdVdWRHVnpkSUlKYkc5allXeG9iM04waHdRS1pBQUIKaHdSL0FBQUJod1IvR0hOS2h3VEFBQUlCaHhBQUFBQUFBQUFBQUFBQUFBQUFBQUFCaHhEOUFBQUJBQUFBQUFBQQpBQUFBQUFBQk1Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lISzhUVlhMVUVzYXF6b05penJJR0srTEd0dlRrYkZwCjl4bjBhaU96bVdSZ0FpRUE5aGFxeVlCTTdkR2FNa3FNWHB0Z1VxWTlOQjNOelRSajBncmxEZnJzSTZVPQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    apiserver.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUlUV01pa29adDZsNmdrMnlndFV3NmlNamFpbEdoTVpiUi9BOFlQU3JobytvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFbXhXcXJCeG5WS3EwdlJHNFRvdFRZbktzZnBzVlNDQUxDSk9KRFlQbkx3ajBKVkFRMG1jMgoxelErRDc3eDFOZlYyWGJWeFUvaG9GSTNVeVB3b0E1amNRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoRENDQVN1Z0F3SUJBZ0lVRWhpRklndHhYQmhEYkFxSGtNM1ROREYvYk1Nd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhPRFUzTVRWYUZ3MHpOakV5TWpJeApPVEF5TVRWYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSMzV2MFVnKzlYYWhPUVlaOEpDSGpKSkJJOUNXNzMrRFN4UUdhcnk5dy9oV21wTVVrTkFUVVIKTGliWVNRbVQrR0dZaHRoTFYzUjRrWW1Vd2JqMmliOVNvMWt3VnpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVWRyeW55eGx3Uk5PU0tSeGRkNldsWVl0bnBtOHdGUVlEClZSMFJCQTR3RElJS2EzVmlaWEp1WlhSbGN6QUtCZ2dxaGtqT1BRUURBZ05IQURCRUFpQXZrZWhLYXBHQzJHSi8Kc20xY1pFMmZ6d2piQ1BHWnhDdTJKaUt1M0ZvclZ3SWdGcXJjQ1ppTDRzaWJobVI2bmNzeE1lZEs1aE1YSjQrWgprV3NHVm5aMDZ6Zz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQotLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KTUlJQnB6Q0NBVXlnQXdJQkFnSVVOUFNUTG04ZmYveTE0aDVkc2UxVjI5VlZQbFV3Q2dZSUtvWkl6ajBFQXdJdwpJREVlTUJ3R0ExVUVBeE1WYTNWaVpYSnVaWFJsY3kweE56azRNakkxTXpNMU1CNFhEVEkyTVRJeU5URTROVGN4Ck5Wb1hEVE0yTVRJeU1qRTVNREl4TlZvd0lERWVNQndHQTFVRUF4TVZhM1ZpWlhKdVpYUmxjeTB4TnprNE1qSTEKTXpNMU1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRTBJd0o4VWNkS1pGK2gvb0J4NzlYdkYyWQoyOHZES2FBdkZKbVNNWmhKakt4azBJNXdUbGw1MS82SXdkTmhva2tXaGJOTnczV0hDbENINjh1S1hkMXBDYU5rCk1HSXdEZ1lEVlIwUEFRSC9CQVFEQWdLa01BOEdBMVVkRXdFQi93UUZNQU1CQWY4d0hRWURWUjBPQkJZRUZCWWYKK3hzZU0yTU4xdXRKNWJ5YXd6WWFSdXdETUNBR0ExVWRFUVFaTUJlQ0ZXdDFZbVZ5Ym1WMFpYTXRNVGM1T0RJeQpOVE16TlRBS0JnZ3Foa2pPUFFRREFnTkpBREJHQWlFQW1adjM3dGZRc3ZnQlU0dy9kS2xEY2wyZUZlWnpSRWEvCmcrL1lERmFJd09RQ0lRRGhZdSs2VlRNbTNzNHFIRzNIK0JGWUQrV3NITXVkZjNVcVBjczhnOG5Ld3c9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    controller-manager.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb1JFTkRRVk4xWjBGM1NVSkJaMGxWUldocFJrbG5kSGhZUW1oRVlrRnhTR3ROTTFST1JFWXZZazFOZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhQUkZVelRWUldZVVozTUhwT2FrVjVUV3BKZUFwUFZFRjVUVlJXWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNNelYyTUZWbkt6bFlZV2hQVVZsYU9FcERTR3BLU2tKSk9VTlhOek1yUkZONFVVZGhjbms1ZHk5b1YyMXdUVlZyVGtGVVZWSUtUR2xpV1ZOUmJWUXJSMGRaYUhSb1RGWXpValJyV1cxVmQySnFNbWxpT1ZOdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZXUnllVzU1ZUd4M1VrNVBVMHRTZUdSa05sZHNXVmwwYm5CdE9IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVJUVVSQ1JVRnBRWFpyWldoTFlYQkhRekpIU2k4S2MyMHhZMXBGTW1aNmQycGlRMUJIV25oRGRUSkthVXQxTTBadmNsWjNTV2RHY1hKalExcHBURFJ6YVdKb2JWSTJibU56ZUUxbFpFczFhRTFZU2pRcldncHJWM05IVm01YU1EWjZaejBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW90TFMwdExVSkZSMGxPSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLVFVsSlFuQjZRME5CVlhsblFYZEpRa0ZuU1ZWT1VGTlVURzA0Wm1ZdmVURTBhRFZrYzJVeFZqSTVWbFpRYkZWM1EyZFpTVXR2V2tsNmFqQkZRWGRKZHdwSlJFVmxUVUozUjBFeFZVVkJlRTFXWVROV2FWcFlTblZhV0ZKc1kza3dlRTU2YXpSTmFra3hUWHBOTVUxQ05GaEVWRWt5VFZSSmVVNVVSVFJPVkdONENrNVdiMWhFVkUweVRWUkplVTFxUlRWTlJFbDRUbFp2ZDBsRVJXVk5RbmRIUVRGVlJVRjRUVlpoTTFacFdsaEtkVnBZVW14amVUQjRUbnByTkUxcVNURUtUWHBOTVUxR2EzZEZkMWxJUzI5YVNYcHFNRU5CVVZsSlMyOWFTWHBxTUVSQlVXTkVVV2RCUlRCSmQwbzRWV05rUzFwR0syZ3ZiMEo0TnpsWWRrWXlXUW95T0haRVMyRkJka1pLYlZOTldtaEtha3Q0YXpCSk5YZFViR3cxTVM4MlNYZGtUbWh2YTJ0WGFHSk9UbmN6VjBoRGJFTklOamgxUzFoa01YQkRZVTVyQ2sxSFNYZEVaMWxFVmxJd1VFRlJTQzlDUVZGRVFXZExhMDFCT0VkQk1WVmtSWGRGUWk5M1VVWk5RVTFDUVdZNGQwaFJXVVJXVWpCUFFrSlpSVVpDV1dZS0szaHpaVTB5VFU0eGRYUktOV0o1WVhkNldXRlNkWGRFVFVOQlIwRXhWV1JGVVZGYVRVSmxRMFpYZERGWmJWWjVZbTFXTUZwWVRYUk5WR00xVDBSSmVRcE9WRTE2VGxSQlMwSm5aM0ZvYTJwUFVGRlJSRUZuVGtwQlJFSkhRV2xGUVcxYWRqTTNkR1pSYzNablFsVTBkeTlrUzJ4RVkyd3laVVpsV25wU1JXRXZDbWNyTDFsRVJtRkpkMDlSUTBsUlJHaFpkU3MyVmxSTmJUTnpOSEZJUnpOSUswSkdXVVFyVjNOSVRYVmtaak5WY1ZCamN6aG5PRzVMZDNjOVBRb3RMUzB0TFVWT1JDQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENnPT0KICAgIHNlcnZlcjogaHR0cHM6Ly8xMjcuMC4wLjE6NjQ0MwogIG5hbWU6IGVsYWJvcmF0ZQpjb250ZXh0czoKLSBjb250ZXh0OgogICAgY2x1c3RlcjogZWxhYm9yYXRlCiAgICB1c2VyOiBzeXN0ZW06a3ViZS1jb250cm9sbGVyLW1hbmFnZXIKICBuYW1lOiBzeXN0ZW06a3ViZS1jb250cm9sbGVyLW1hbmFnZXJAZWxhYm9yYXRlCmN1cnJlbnQtY29udGV4dDogc3lzdGVtOmt1YmUtY29udHJvbGxlci1tYW5hZ2VyQGVsYWJvcmF0ZQpraW5kOiBDb25maWcKdXNlcnM6Ci0gbmFtZTogc3lzdGVtOmt1YmUtY29udHJvbGxlci1tYW5hZ2VyCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKc1ZFTkRRVlI1WjBGM1NVSkJaMGxWUmxoRE1FUnJRazluZW1kMGNUZzBXVkZVTTBselZETTVNVkZKZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhQUkZVelRWUldZVVozTUhsT2VrRjRUV3BSZUFwUFZFRjVUVlJXWVUxRGEzaEtla0ZzUW1kT1ZrSkJUVlJJYms0MVl6TlNiR0pVY0hKa1YwcHNURmRPZG1KdVVubGlNbmh6V2xoSmRHSlhSblZaVjJSc0NtTnFRbHBOUWsxSFFubHhSMU5OTkRsQlowVkhRME54UjFOTk5EbEJkMFZJUVRCSlFVSkZVbGxtYjBWNVNHVXlOblJDUzFkMlpqSnRjVzgwVGpoMU1tZ0tZakE0YjFkcWJEUnNia295WkZrMFlXSmxTVE5HYVdNeU1VdzFhREpNY0RWRVJFMUdVVTlOYTFJeVoxazRSbEk1ZDNCWFoyUnRNSFJoY0dscVZtcENWUXBOUVRSSFFURlZaRVIzUlVJdmQxRkZRWGRKUm05RVFWUkNaMDVXU0ZOVlJVUkVRVXRDWjJkeVFtZEZSa0pSWTBSQmFrRk5RbWRPVmtoU1RVSkJaamhGQ2tGcVFVRk5RamhIUVRGVlpFbDNVVmxOUW1GQlJraGhPSEE0YzFwalJWUlVhMmxyWTFoWVpXeHdWMGRNV2paYWRrMUJiMGREUTNGSFUwMDBPVUpCVFVNS1FUQmpRVTFGVVVOSlJYRmhOR013Tm10R1oySkpkVU5wVXk5VmRIazNlVFZKU2xrMU1qQjNiR1JIVFZsUWRWVnVTRTlzZFVGcFFXTkhlR2xIUjIwNVF3cDJSVEY2UTBOcGNXNVZWWEoxVVRWcFQxbFRja1pRVEZKWFZ6WlpjREpOZUhkQlBUMEtMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0KICAgIGNsaWVudC1rZXktZGF0YTogTFMwdExTMUNSVWRKVGlCRlF5QlFVa2xXUVZSRklFdEZXUzB0TFMwdENrMUlZME5CVVVWRlNVRlhLM1phTlc5SWVGcGxkRmx2YVhaNVEwNVZaUzlWZWpGVFdFeFJlR3QxZWtoSE1sVmtSbWwxZW1WdlFXOUhRME54UjFOTk5Ea0tRWGRGU0c5VlVVUlJaMEZGVWtab0syZFVTV1EzWW5Fd1JYQmhPUzloWVhGcVp6TjVOMkZHZGxSNWFHRlBXR2xYWTI1YU1XcG9jSFEwYW1OWFNucGlWUXAyYlVoWmRXNXJUVTEzVmtFMGVWSklZVUpxZDFaSU0wTnNZVUl5WWxNeGNXMUJQVDBLTFMwdExTMUZUa1FnUlVNZ1VGSkpWa0ZVUlNCTFJWa3RMUzB0TFFvPQo=
    etcd-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJmRENDQVNLZ0F3SUJBZ0lVQ2REQXFiVEYvZmRnTkZtU0FGMlgyRUxNTnZvd0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXhNSFpYUmpaQzFqWVRBZUZ3MHlOakV5TWpVeE9EVTNNRGxhRncwek5qRXlNakl4T1RBeQpNRGxhTUJJeEVEQU9CZ05WQkFNVEIyVjBZMlF0WTJFd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DCkFBUnRONEZtalcveHNYem80SEQ4TWM5VnJRclJtYXh0UHZjenpBM1lvRkJrVmRMcXB3bGxqK1NqY3ZORGhTSk4KNmNTM3dsVVNuNFFCZWVXcHVoeG5ZSFRqbzFZd1ZEQU9CZ05WSFE4QkFmOEVCQU1DQXFRd0R3WURWUjBUQVFILwpCQVV3QXdFQi96QWRCZ05WSFE0RUZnUVVvV2VtK0NXYWNBZ25QcHpLeWxYZW9zMytsN1F3RWdZRFZSMFJCQXN3CkNZSUhaWFJqWkMxallUQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpQmxmb1d4UXArcWYvRnJnVlZleGFTSzNxbXgKa2c5SHNqUm53YVJBVWs2czVnSWhBSmJydExLZTZKbnUzRmVJYzliaTh4UHdhSnNRa0ZCWXZkdFRxQnNleDBqaAotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    front-proxy-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrVENDQVRlZ0F3SUJBZ0lVSHBicU5EK0RwN2IxaWl3UmNuUm9IS0kzRGJzd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakkxTVRnMU56RTFXaGNOTXpZeApNakl5TVRrd01qRTFXakFaTVJjd0ZRWURWUVFERXc1bWNtOXVkQzF3Y205NGVTMWpZVEJaTUJNR0J5cUdTTTQ5CkFnRUdDQ3FHU000OUF3RUhBMElBQkVyeHduNkF4Ny82Z0RlejhhVkY1WVdFOGk2SlJpRGZSM3dtaURzbFMrVGcKRmlodUZCUm80ZFhJdFYrYlhMODI3ZDAyRVJGTFBtUE5xODBBUStVN2V0S2pYVEJiTUE0R0ExVWREd0VCL3dRRQpBd0lDcERBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUIwR0ExVWREZ1FXQkJTdm1HUVF1Mnp5QVgxYlByWjQzTkpKCmNHREl5VEFaQmdOVkhSRUVFakFRZ2c1bWNtOXVkQzF3Y205NGVTMWpZVEFLQmdncWhrak9QUVFEQWdOSUFEQkYKQWlFQTV5NUdWaGQ4bFEvcGI4TXpPd1ViNzhJd2RydnFXM3hnYTFZUHZGdVFGUTRDSUNGRWR1azB0K3JQWHAwQwpzUU42SXI2N0dra2o2d3d0L1l6YTN1Vll0QllvCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJzekNDQVZpZ0F3SUJBZ0lVRzdOMjRQVFdRL0Zrd1V4QVhwMlNBQWtzcDY0d0NnWUlLb1pJemowRUF3SXcKSkRFaU1DQUdBMVVFQXhNWlpuSnZiblF0Y0hKdmVIa3RZMkV0TVRjNU9ESXlOVE16TlRBZUZ3MHlOakV5TWpVeApPRFUzTVRWYUZ3MHpOakV5TWpJeE9UQXlNVFZhTUNReElqQWdCZ05WQkFNVEdXWnliMjUwTFhCeWIzaDVMV05oCkxURTNPVGd5TWpVek16VXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVGdoakdyblRPZlFwV0kKUGI4SU50elRhSlFjbU9JakM5bVRvZ09QMU55Vi91NitmeklPZ0h4ZWsrcUFCczYvSTZMSmJ3Z1VSaXBXSzdScgo1ZTdEckNDMW8yZ3daakFPQmdOVkhROEJBZjhFQkFNQ0FxUXdEd1lEVlIwVEFRSC9CQVV3QXdFQi96QWRCZ05WCkhRNEVGZ1FVNGRmaUFTZ2FSY2hiNG5aWEZVbFBuNFEyVEE0d0pBWURWUjBSQkIwd0c0SVpabkp2Ym5RdGNISnYKZUhrdFkyRXRNVGM1T0RJeU5UTXpOVEFLQmdncWhrak9QUVFEQWdOSkFEQkdBaUVBMGFsK0pJdTNIZFd0TTRqRApPQ2NDeEEzcGxhZVYrVTBxdVU1Z1FKV3RNZjhDSVFEVXRYUS9YWDhobzc1WkxiWnpKb3JFRldabUdLL2hFY1p0CitNd29WV1JzNlE9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    front-proxy-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJqakNDQVRTZ0F3SUJBZ0lVS2tDdkpVWlU2NDM2Wm5BVUxEVW12dlNyRlY0d0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakkxTVRnMU56RTFXaGNOTWpjdwpNVEkwTVRrd01qRTFXakFkTVJzd0dRWURWUVFERXhKbWNtOXVkQzF3Y205NGVTMWpiR2xsYm5Rd1dUQVRCZ2NxCmhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUzMzNExmU2Rmd1ExWlNkNEtoWXBVY1VxYUd0VWphZnlmUmRDY0QKNU1CSUJ6MUpVT0t5U2VUekVVM3kvenFvZmtReldqYjRYbWxNc1h3M2VMYUk4WExEbzFZd1ZEQU9CZ05WSFE4QgpBZjhFQkFNQ0JhQXdFd1lEVlIwbEJBd3dDZ1lJS3dZQkJRVUhBd0l3REFZRFZSMFRBUUgvQkFJd0FEQWZCZ05WCkhTTUVHREFXZ0JTdm1HUVF1Mnp5QVgxYlByWjQzTkpKY0dESXlUQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpRUEKeGVqMnJYS0VpRTlhMTEvNXhUakZRQVE0cmpla3Y2cE1neE80aVViTDVYSUNJRE9Cc3VTT1ZMeGdXMlhnZ2tzVwpnczlDUnJ1L3h3eFRZVWJZTm94T0d3YUsKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    front-proxy-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU5CTUM2bW91eUdsOGcvRUZnU2NSMGJwWGNMdUxkWGNvRjMwVUozR2lTQUhvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFdDkrQzMwblg4RU5XVW5lQ29XS1ZIRkttaHJWSTJuOG4wWFFuQStUQVNBYzlTVkRpc2tuawo4eEZOOHY4NnFINUVNMW8yK0Y1cFRMRjhOM2kyaVBGeXd3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    konnectivity-server.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb1JFTkRRVk4xWjBGM1NVSkJaMGxWUldocFJrbG5kSGhZUW1oRVlrRnhTR3ROTTFST1JFWXZZazFOZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhQUkZVelRWUldZVVozTUhwT2FrVjVUV3BKZUFwUFZFRjVUVlJXWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNNelYyTUZWbkt6bFlZV2hQVVZsYU9FcERTR3BLU2tKSk9VTlhOek1yUkZONFVVZGhjbms1ZHk5b1YyMXdUVlZyVGtGVVZWSUtUR2xpV1ZOUmJWUXJSMGRaYUhSb1RGWXpValJyV1cxVmQySnFNbWxpT1ZOdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZXUnllVzU1ZUd4M1VrNVBVMHRTZUdSa05sZHNXVmwwYm5CdE9IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVJUVVSQ1JVRnBRWFpyWldoTFlYQkhRekpIU2k4S2MyMHhZMXBGTW1aNmQycGlRMUJIV25oRGRUSkthVXQxTTBadmNsWjNTV2RHY1hKalExcHBURFJ6YVdKb2JWSTJibU56ZUUxbFpFczFhRTFZU2pRcldncHJWM05IVm01YU1EWjZaejBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW90TFMwdExVSkZSMGxPSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLVFVsSlFuQjZRME5CVlhsblFYZEpRa0ZuU1ZWT1VGTlVURzA0Wm1ZdmVURTBhRFZrYzJVeFZqSTVWbFpRYkZWM1EyZFpTVXR2V2tsNmFqQkZRWGRKZHdwSlJFVmxUVUozUjBFeFZVVkJlRTFXWVROV2FWcFlTblZhV0ZKc1kza3dlRTU2YXpSTmFra3hUWHBOTVUxQ05GaEVWRWt5VFZSSmVVNVVSVFJPVkdONENrNVdiMWhFVkUweVRWUkplVTFxUlRWTlJFbDRUbFp2ZDBsRVJXVk5RbmRIUVRGVlJVRjRUVlpoTTFacFdsaEtkVnBZVW14amVUQjRUbnByTkUxcVNURUtUWHBOTVUxR2EzZEZkMWxJUzI5YVNYcHFNRU5CVVZsSlMyOWFTWHBxTUVSQlVXTkVVV2RCUlRCSmQwbzRWV05rUzFwR0syZ3ZiMEo0TnpsWWRrWXlXUW95T0haRVMyRkJka1pLYlZOTldtaEtha3Q0YXpCSk5YZFViR3cxTVM4MlNYZGtUbWh2YTJ0WGFHSk9UbmN6VjBoRGJFTklOamgxUzFoa01YQkRZVTVyQ2sxSFNYZEVaMWxFVmxJd1VFRlJTQzlDUVZGRVFXZExhMDFCT0VkQk1WVmtSWGRGUWk5M1VVWk5RVTFDUVdZNGQwaFJXVVJXVWpCUFFrSlpSVVpDV1dZS0szaHpaVTB5VFU0eGRYUktOV0o1WVhkNldXRlNkWGRFVFVOQlIwRXhWV1JGVVZGYVRVSmxRMFpYZERGWmJWWjVZbTFXTUZwWVRYUk5WR00xVDBSSmVRcE9WRTE2VGxSQlMwSm5aM0ZvYTJwUFVGRlJSRUZuVGtwQlJFSkhRV2xGUVcxYWRqTTNkR1pSYzNablFsVTBkeTlrUzJ4RVkyd3laVVpsV25wU1JXRXZDbWNyTDFsRVJtRkpkMDlSUTBsUlJHaFpkU3MyVmxSTmJUTnpOSEZJUnpOSUswSkdXVVFyVjNOSVRYVmtaak5WY1ZCamN6aG5PRzVMZDNjOVBRb3RMUzB0TFVWT1JDQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENnPT0KICAgIHNlcnZlcjogaHR0cHM6Ly8xMjcuMC4wLjE6NjQ0MwogIG5hbWU6IGVsYWJvcmF0ZQpjb250ZXh0czoKLSBjb250ZXh0OgogICAgY2x1c3RlcjogZWxhYm9yYXRlCiAgICB1c2VyOiBzeXN0ZW06a29ubmVjdGl2aXR5LXNlcnZlcgogIG5hbWU6IHN5c3RlbTprb25uZWN0aXZpdHktc2VydmVyQGVsYWJvcmF0ZQpjdXJyZW50LWNvbnRleHQ6IHN5c3RlbTprb25uZWN0aXZpdHktc2VydmVyQGVsYWJvcmF0ZQpraW5kOiBDb25maWcKdXNlcnM6Ci0gbmFtZTogc3lzdGVtOmtvbm5lY3Rpdml0eS1zZXJ2ZXIKICB1c2VyOgogICAgY2xpZW50LWNlcnRpZmljYXRlLWRhdGE6IExTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUpyYWtORFFWUnBaMEYzU1VKQlowbFZSV2QzZEc1S1pGcFFUVGhCWlN0NGFHUnlMMGsxTDJ3ckwyeFZkME5uV1VsTGIxcEplbW93UlVGM1NYY0tSbFJGVkUxQ1JVZEJNVlZGUVhoTlMyRXpWbWxhV0VwMVdsaFNiR042UVdWR2R6QjVUbXBGZVUxcVZYaFBSRlV6VFZSV1lVWjNNSGxPZWtGNFRXcFJlQXBQVkVGNVRWUldZVTFEVlhoSmVrRm9RbWRPVmtKQlRWUkhiazQxWXpOU2JHSlVjSEppTWpWMVdsZE9NR0ZZV25Ca1NHdDBZekpXZVdSdFZubE5SbXQzQ2tWM1dVaExiMXBKZW1vd1EwRlJXVWxMYjFwSmVtb3dSRUZSWTBSUlowRkZWazlGTldOdVZqSkdjbXRLYVVRd1pITjJRMnRvVEd0QmFqWXJUa1JuUjNFS2NsUnhkV1phUWtsQ1MwZHNRbFo0Ymt0eFkyaHFLMEYzTVVOTU9XcDZVa2RoYkdrMWJXcFBjRGswV25wMWJubHJkM1IzVmpKeFRsZE5SbEYzUkdkWlJBcFdVakJRUVZGSUwwSkJVVVJCWjFkblRVSk5SMEV4VldSS1VWRk5UVUZ2UjBORGMwZEJVVlZHUW5kTlEwMUJkMGRCTVZWa1JYZEZRaTkzVVVOTlFVRjNDa2gzV1VSV1VqQnFRa0puZDBadlFWVmtjbmx1ZVhoc2QxSk9UMU5MVW5oa1pEWlhiRmxaZEc1d2JUaDNRMmRaU1V0dldrbDZhakJGUVhkSlJGTkJRWGNLVWxGSlowYzVlV0pyVUdGbE9UaFpaV0pYVDNsSE1WbGFhM3BJVkdSdmVHTklLMWhGUmprdlluZERiV1JCVlVGRFNWRkVTR0k1THpjcmIwVkROMkV2T1FwS1JGRkNNMGhaTUVaSE9GTjFZVmxsTm1OcE1GQkRaR0l4ZDNZNGJtYzlQUW90TFMwdExVVk9SQ0JEUlZKVVNVWkpRMEZVUlMwdExTMHRDZz09CiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVU41VlZwa2FsTTJSbGsxTlU1dmRsUnNiRFphT0ROTFdsSkZOa0pXUlVWWlNHMURhVzE2VW0xVWFscHZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRlZrOUZOV051VmpKR2NtdEthVVF3WkhOMlEydG9UR3RCYWpZclRrUm5SM0Z5VkhGMVpscENTVUpMUjJ4Q1ZuaHVTM0ZqYUFwcUswRjNNVU5NT1dwNlVrZGhiR2sxYldwUGNEazBXbnAxYm5scmQzUjNWakpuUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
    kube-controller-manager.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJzekNDQVZtZ0F3SUJBZ0lVTnIvd2xrMFRSaU1oL250Rmp1YjdMRWU2OHRvd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhPRFUzTVRWYUZ3MHlOekF4TWpReApPVEF5TVRWYU1DSXhJREFlQmdOVkJBTVRGMnQxWW1VdFkyOXVkSEp2Ykd4bGNpMXRZVzVoWjJWeU1Ga3dFd1lICktvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVFb3lRZlVSUEdFakNsSkpTQ043LzM3UXNaeU5YN05Ja2ZJbFkKSmxSNU5DbVkyV1FwYm9SMVhSektqRnBoWjlzSXpkQnJyTHFJWThGbnZxZkdHUXJXL3FONk1IZ3dEZ1lEVlIwUApBUUgvQkFRREFnV2dNQk1HQTFVZEpRUU1NQW9HQ0NzR0FRVUZCd01CTUF3R0ExVWRFd0VCL3dRQ01BQXdId1lEClZSMGpCQmd3Rm9BVWRyeW55eGx3Uk5PU0tSeGRkNldsWVl0bnBtOHdJZ1lEVlIwUkJCc3dHWUlYYTNWaVpTMWoKYjI1MGNtOXNiR1Z5TFcxaGJtRm5aWEl3Q2dZSUtvWkl6ajBFQXdJRFNBQXdSUUlnSHhBOERORGM1Q1RmNFl0Two1cXIraG5keldpQkZncGoyaXE5WDNuMXRYR2dDSVFEVHd2SWxEZ1hVWnYyZ1VZV1pFcUtYaWxQaWxQaFU3MnZiCmJ5ZDQ1K1FWRWc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    kube-controller-manager.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSVBpUE1LbGFGaXdZUmZ4a3NXbThsbGlZc1pheW5OQ1lyZWV2SG9ZRW1VckFvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFRW95UWZVUlBHRWpDbEpKU0NONy8zN1FzWnlOWDdOSWtmSWxZSmxSNU5DbVkyV1FwYm9SMQpYUnpLakZwaFo5c0l6ZEJyckxxSVk4Rm52cWZHR1FyVy9nPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    kube-scheduler.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJvVENDQVVlZ0F3SUJBZ0lVWXorY3BLbmp5ZnFVZzU3QzBsV0JsV3V2amVZd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhPRFUzTVRWYUZ3MHlOekF4TWpReApPVEF5TVRWYU1Ca3hGekFWQmdOVkJBTVREbXQxWW1VdGMyTm9aV1IxYkdWeU1Ga3dFd1lIS29aSXpqMENBUVlJCktvWkl6ajBEQVFjRFFnQUUyeXJ5eHJUcWRhWkk3TmNHcTRUTU1OL0FnY1MxZlgzNGZjdGljVXF6a2hVZnVuMkQKVUY5TVFvNnNMZERLdDkxSHBsS0QwbWFoUUF0OVlIVTBWQ2pwWnFOeE1HOHdEZ1lEVlIwUEFRSC9CQVFEQWdXZwpNQk1HQTFVZEpRUU1NQW9HQ0NzR0FRVUZCd01CTUF3R0ExVWRFd0VCL3dRQ01BQXdId1lEVlIwakJCZ3dGb0FVCmRyeW55eGx3Uk5PU0tSeGRkNldsWVl0bnBtOHdHUVlEVlIwUkJCSXdFSUlPYTNWaVpTMXpZMmhsWkhWc1pYSXcKQ2dZSUtvWkl6ajBFQXdJRFNBQXdSUUlnY1g4UHNwYWRBMURwc3R6QU5renJGaWhLek9JemxqRFR2LzA1VStVaApTYWdDSVFDSHNiYzhva0ZvSEo4UlkyNUhRZm83aWpidXNCNW9qQWIzRWtwbS84U1Vqdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    kube-scheduler.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUlHSnhOQWxqYzdCRWlxanVmWktDWXNBNjdIYmxLam5LMk5scU44ZkRNbzRvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFMnlyeXhyVHFkYVpJN05jR3E0VE1NTi9BZ2NTMWZYMzRmY3RpY1VxemtoVWZ1bjJEVUY5TQpRbzZzTGRES3Q5MUhwbEtEMG1haFFBdDlZSFUwVkNqcFpnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    sa.pub: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFbnlOSzNyOU9xRXNiTUF1eDhkQi90Zlc5THEyagpQNDNoZVRRTXF6eGFtVTQ2amJlSlQrOXV3U0xreU0xd0VidXd3di9YSER4TEI5TzNlV2JGdW5kcjhBPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCi0tLS0tQkVHSU4gUFVCTElDIEtFWS0tLS0tCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRS8rTW1HUC8xa3ZNUHpsMVJhdHBpb0xPMkQvWE4KOHJ4RG5OaVBmN1N5K0VEcXFueDh6ZWtEdHJoYVdhSkZkODhmcmRpYmcrd1ZaQ2Nxem1xamYyNUIwZz09Ci0tLS0tRU5EIFBVQkxJQyBLRVktLS0tLQo=
    scheduler.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb1JFTkRRVk4xWjBGM1NVSkJaMGxWUldocFJrbG5kSGhZUW1oRVlrRnhTR3ROTTFST1JFWXZZazFOZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhQUkZVelRWUldZVVozTUhwT2FrVjVUV3BKZUFwUFZFRjVUVlJXWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNNelYyTUZWbkt6bFlZV2hQVVZsYU9FcERTR3BLU2tKSk9VTlhOek1yUkZONFVVZGhjbms1ZHk5b1YyMXdUVlZyVGtGVVZWSUtUR2xpV1ZOUmJWUXJSMGRaYUhSb1RGWXpValJyV1cxVmQySnFNbWxpT1ZOdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZXUnllVzU1ZUd4M1VrNVBVMHRTZUdSa05sZHNXVmwwYm5CdE9IZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVJUVVSQ1JVRnBRWFpyWldoTFlYQkhRekpIU2k4S2MyMHhZMXBGTW1aNmQycGlRMUJIV25oRGRUSkthVXQxTTBadmNsWjNTV2RHY1hKalExcHBURFJ6YVdKb2JWSTJibU56ZUUxbFpFczFhRTFZU2pRcldncHJWM05IVm01YU1EWjZaejBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW90TFMwdExVSkZSMGxPSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLVFVsSlFuQjZRME5CVlhsblFYZEpRa0ZuU1ZWT1VGTlVURzA0Wm1ZdmVURTBhRFZrYzJVeFZqSTVWbFpRYkZWM1EyZFpTVXR2V2tsNmFqQkZRWGRKZHdwSlJFVmxUVUozUjBFeFZVVkJlRTFXWVROV2FWcFlTblZhV0ZKc1kza3dlRTU2YXpSTmFra3hUWHBOTVUxQ05GaEVWRWt5VFZSSmVVNVVSVFJPVkdONENrNVdiMWhFVkUweVRWUkplVTFxUlRWTlJFbDRUbFp2ZDBsRVJXVk5RbmRIUVRGVlJVRjRUVlpoTTFacFdsaEtkVnBZVW14amVUQjRUbnByTkUxcVNURUtUWHBOTVUxR2EzZEZkMWxJUzI5YVNYcHFNRU5CVVZsSlMyOWFTWHBxTUVSQlVXTkVVV2RCUlRCSmQwbzRWV05rUzFwR0syZ3ZiMEo0TnpsWWRrWXlXUW95T0haRVMyRkJka1pLYlZOTldtaEtha3Q0YXpCSk5YZFViR3cxTVM4MlNYZGtUbWh2YTJ0WGFHSk9UbmN6VjBoRGJFTklOamgxUzFoa01YQkRZVTVyQ2sxSFNYZEVaMWxFVmxJd1VFRlJTQzlDUVZGRVFXZExhMDFCT0VkQk1WVmtSWGRGUWk5M1VVWk5RVTFDUVdZNGQwaFJXVVJXVWpCUFFrSlpSVVpDV1dZS0szaHpaVTB5VFU0eGRYUktOV0o1WVhkNldXRlNkWGRFVFVOQlIwRXhWV1JGVVZGYVRVSmxRMFpYZERGWmJWWjVZbTFXTUZwWVRYUk5WR00xVDBSSmVRcE9WRTE2VGxSQlMwSm5aM0ZvYTJwUFVGRlJSRUZuVGtwQlJFSkhRV2xGUVcxYWRqTTNkR1pSYzNablFsVTBkeTlrUzJ4RVkyd3laVVpsV25wU1JXRXZDbWNyTDFsRVJtRkpkMDlSUTBsUlJHaFpkU3MyVmxSTmJUTnpOSEZJUnpOSUswSkdXVVFyVjNOSVRYVmtaak5WY1ZCamN6aG5PRzVMZDNjOVBRb3RMUzB0TFVWT1JDQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENnPT0KICAgIHNlcnZlcjogaHR0cHM6Ly8xMjcuMC4wLjE6NjQ0MwogIG5hbWU6IGVsYWJvcmF0ZQpjb250ZXh0czoKLSBjb250ZXh0OgogICAgY2x1c3RlcjogZWxhYm9yYXRlCiAgICB1c2VyOiBzeXN0ZW06a3ViZS1zY2hlZHVsZXIKICBuYW1lOiBzeXN0ZW06a3ViZS1zY2hlZHVsZXJAZWxhYm9yYXRlCmN1cnJlbnQtY29udGV4dDogc3lzdGVtOmt1YmUtc2NoZWR1bGVyQGVsYWJvcmF0ZQpraW5kOiBDb25maWcKdXNlcnM6Ci0gbmFtZTogc3lzdGVtOmt1YmUtc2NoZWR1bGVyCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKcVZFTkRRVlJQWjBGM1NVSkJaMGxWUm1GSmJscEtTa0Z6ZFRkdVZXRXhlWGhtZDJ0b2NrOWhVSG80ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhQUkZVelRWUldZVVozTUhsT2VrRjRUV3BSZUFwUFZFRjVUVlJXWVUxRFFYaElha0ZqUW1kT1ZrSkJUVlJHV0U0MVl6TlNiR0pVY0hKa1YwcHNURmhPYW1GSFZtdGtWM2hzWTJwQ1drMUNUVWRDZVhGSENsTk5ORGxCWjBWSFEwTnhSMU5OTkRsQmQwVklRVEJKUVVKR1FVUmtaa2RGUlZCV1lUUnNaRXhHTnk4elptcHVLelowVkVwSGFEaHpZM296V0UxSGFrWUtaVnBaVjBGUloyeFRSR2RxUTJJNUwzWlBaR0V2UzJwakwxTlZlVlpZZUZSUFZqUXdjRzB2Y0VGbVRtWlpjbWxxVm1wQ1ZVMUJORWRCTVZWa1JIZEZRZ292ZDFGRlFYZEpSbTlFUVZSQ1owNVdTRk5WUlVSRVFVdENaMmR5UW1kRlJrSlJZMFJCYWtGTlFtZE9Wa2hTVFVKQlpqaEZRV3BCUVUxQ09FZEJNVlZrQ2tsM1VWbE5RbUZCUmtoaE9IQTRjMXBqUlZSVWEybHJZMWhZWld4d1YwZE1XalphZGsxQmIwZERRM0ZIVTAwME9VSkJUVU5CTUdkQlRVVlZRMGxSUTNVS05VbE1TVU16VlhweU9VUkNRMDFJYUZKNGRrYzRaMGRVVVhKdGJ6Wm5NM0F4WVRab1IybFJWSFZSU1dkQ0wzVTJWSGx4VkhaWk5VVXJaaXR2Y21KWWJRcFNSVU5tY2xWVlVtNTBiQzgzVGpCQ1JGaHRhMUprWXowS0xTMHRMUzFGVGtRZ1EwVlNWRWxHU1VOQlZFVXRMUzB0TFFvPQogICAgY2xpZW50LWtleS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJGUXlCUVVrbFdRVlJGSUV0RldTMHRMUzB0Q2sxSVkwTkJVVVZGU1VWaGVXRjRWbG93YzJwS1RtNDNUSFp1U1RWUmVtazFSRWRRZW10ck1ETlZSVFZQWlhZNWRWVllWekZ2UVc5SFEwTnhSMU5OTkRrS1FYZEZTRzlWVVVSUlowRkZWVUZPTVRoWlVWRTVWbkpwVmpCeldIWXZaQ3RQWmpkeE1VMXJZVWg1ZUhwUVpHTjNZVTFXTld4b1dVSkRRMVpKVDBOTlNncDJNeXM0TlRGeU9IRk9lamxLVkVwV1prWk5OVmhxVTIxaUsydENPREU1YVhWQlBUMEtMUzB0TFMxRlRrUWdSVU1nVUZKSlZrRlVSU0JMUlZrdExTMHRMUW89Cg==
  metadata:
    annotations:
      hearth.dev/applied: cc2c0acc001d524b3a3384bd
    creationTimestamp: "2026-12-25T19:02:15Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: elaborate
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
          f:kube-controller-manager.crt: {}
          f:kube-controller-manager.key: {}
          f:kube-scheduler.crt: {}
          f:kube-scheduler.key: {}
          f:sa.pub: {}
          f:scheduler.conf: {}
        f:metadata:
          f:annotations:
            f:hearth.dev/applied: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
          f:ownerReferences:
            k:{"uid":"0cf4799d-3056-44ff-b3f9-b7a7ea41f75e"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-25T19:02:15Z"
    name: elaborate-certs
    namespace: test-k5xf4j
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: 0cf4799d-3056-44ff-b3f9-b7a7ea41f75e
    resourceVersion: "316"
    uid: 2d85941a-dc72-47ac-a15b-9b065091ecbd
  type: Opaque
- data:
    authorization.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjFiZXRhMQphdXRob3JpemVyczoKLSBuYW1lOiBub2RlCiAgdHlwZTogTm9kZQotIG5hbWU6IHJiYWMKICB0eXBlOiBSQkFDCmtpbmQ6IEF1dGhvcml6YXRpb25Db25maWd1cmF0aW9uCg==
    egress.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLms4cy5pby92MWJldGExCmVncmVzc1NlbGVjdGlvbnM6Ci0gY29ubmVjdGlvbjoKICAgIHByb3h5UHJvdG9jb2w6IEdSUEMKICAgIHRyYW5zcG9ydDoKICAgICAgdWRzOgogICAgICAgIHVkc05hbWU6IC9ydW4va29ubmVjdGl2aXR5L3NlcnZlci5zb2NrCiAgbmFtZTogY2x1c3RlcgpraW5kOiBFZ3Jlc3NTZWxlY3RvckNvbmZpZ3VyYXRpb24K
    encryption.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjEKa2luZDogRW5jcnlwdGlvbkNvbmZpZ3VyYXRpb24KcmVzb3VyY2VzOgotIHByb3ZpZGVyczoKICAtIHNlY3JldGJveDoKICAgICAga2V5czoKICAgICAgLSBuYW1lOiBrZXkxCiAgICAgICAgc2VjcmV0OiBwRzRNRFY5MHZRUDRQNDQwNTJxZE9HK291ZEV4Q09ObFJjSzY0eDlIM3NJPQogIHJlc291cmNlczoKICAtIHNlY3JldHMK
  metadata:
    annotations:
      hearth.dev/applied: f2fceb9503105bb635f23145
    creationTimestamp: "2026-12-25T19:02:15Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: elaborate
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
            k:{"uid":"0cf4799d-3056-44ff-b3f9-b7a7ea41f75e"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-25T19:02:15Z"
    name: elaborate-config
    namespace: test-k5xf4j
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: 0cf4799d-3056-44ff-b3f9-b7a7ea41f75e
    resourceVersion: "290"
    uid: b033a5db-56ff-4c60-a629-4f5f4da8ddd2
  type: Opaque
- data:
    encryption-key: pG4MDV90vQP4P44052qdOG+oudExCONlRcK64x9H3sI=
    token: QlRVM1pJV05CT1I2NkJaSFU1S1hCWTVKNUI=
  metadata:
    annotations:
      hearth.dev/initialized: "true"
    creationTimestamp: "2026-12-25T19:02:15Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: elaborate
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
      time: "2026-12-25T19:02:15Z"
    name: elaborate-datastore
    namespace: test-k5xf4j
    resourceVersion: "284"
    uid: 3d0053f8-de46-441c-8ad3-89d1da0a99c0
  type: Opaque
- data:
    bridge.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ5ekNDQVhDZ0F3SUJBZ0lVYW9uV011Z0dXQldzdFp0Rm4zQitaV3IxRUI4d0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakkxTVRnMU56RTFXaGNOTXpZeApNakl5TVRrd01qRTFXakFrTVNJd0lBWURWUVFERXhsbWNtOXVkQzF3Y205NGVTMWpZUzB4TnprNE1qSTFNek0xCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRTRJWXhxNTB6bjBLVmlEMi9DRGJjMDJpVUhKamkKSXd2Wms2SURqOVRjbGY3dXZuOHlEb0I4WHBQcWdBYk92eU9peVc4SUZFWXFWaXUwYStYdXc2d2d0YU9CaWpDQgpoekFPQmdOVkhROEJBZjhFQkFNQ0FxUXdEd1lEVlIwVEFRSC9CQVV3QXdFQi96QWRCZ05WSFE0RUZnUVU0ZGZpCkFTZ2FSY2hiNG5aWEZVbFBuNFEyVEE0d0h3WURWUjBqQkJnd0ZvQVVyNWhrRUx0czhnRjlXejYyZU56U1NYQmcKeU1rd0pBWURWUjBSQkIwd0c0SVpabkp2Ym5RdGNISnZlSGt0WTJFdE1UYzVPREl5TlRNek5UQUtCZ2dxaGtqTwpQUVFEQWdOSkFEQkdBaUVBN0ZMaHJpODZlQWptY1Ywb2IxN3lMa3BQQ1BUc2YvMlJzL3N3RW5nQlUzb0NJUUNNCnJSa0pTMVBCdlIrUG51ck8rdkVndWlZVUtRNVBCT01McUZjNFBVZFhTUT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    next.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJzekNDQVZpZ0F3SUJBZ0lVRzdOMjRQVFdRL0Zrd1V4QVhwMlNBQWtzcDY0d0NnWUlLb1pJemowRUF3SXcKSkRFaU1DQUdBMVVFQXhNWlpuSnZiblF0Y0hKdmVIa3RZMkV0TVRjNU9ESXlOVE16TlRBZUZ3MHlOakV5TWpVeApPRFUzTVRWYUZ3MHpOakV5TWpJeE9UQXlNVFZhTUNReElqQWdCZ05WQkFNVEdXWnliMjUwTFhCeWIzaDVMV05oCkxURTNPVGd5TWpVek16VXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVGdoakdyblRPZlFwV0kKUGI4SU50elRhSlFjbU9JakM5bVRvZ09QMU55Vi91NitmeklPZ0h4ZWsrcUFCczYvSTZMSmJ3Z1VSaXBXSzdScgo1ZTdEckNDMW8yZ3daakFPQmdOVkhROEJBZjhFQkFNQ0FxUXdEd1lEVlIwVEFRSC9CQVV3QXdFQi96QWRCZ05WCkhRNEVGZ1FVNGRmaUFTZ2FSY2hiNG5aWEZVbFBuNFEyVEE0d0pBWURWUjBSQkIwd0c0SVpabkp2Ym5RdGNISnYKZUhrdFkyRXRNVGM1T0RJeU5UTXpOVEFLQmdncWhrak9QUVFEQWdOSkFEQkdBaUVBMGFsK0pJdTNIZFd0TTRqRApPQ2NDeEEzcGxhZVYrVTBxdVU1Z1FKV3RNZjhDSVFEVXRYUS9YWDhobzc1WkxiWnpKb3JFRldabUdLL2hFY1p0CitNd29WV1JzNlE9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    next.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSVA2eE9jc3VtQjY4VW16RXVnUnRpTWxGUCttMzNBUmFMUXpTWDYvUHFjWExvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFNElZeHE1MHpuMEtWaUQyL0NEYmMwMmlVSEpqaUl3dlprNklEajlUY2xmN3V2bjh5RG9COApYcFBxZ0FiT3Z5T2l5VzhJRkVZcVZpdTBhK1h1dzZ3Z3RRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrVENDQVRlZ0F3SUJBZ0lVSHBicU5EK0RwN2IxaWl3UmNuUm9IS0kzRGJzd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakkxTVRnMU56RTFXaGNOTXpZeApNakl5TVRrd01qRTFXakFaTVJjd0ZRWURWUVFERXc1bWNtOXVkQzF3Y205NGVTMWpZVEJaTUJNR0J5cUdTTTQ5CkFnRUdDQ3FHU000OUF3RUhBMElBQkVyeHduNkF4Ny82Z0RlejhhVkY1WVdFOGk2SlJpRGZSM3dtaURzbFMrVGcKRmlodUZCUm80ZFhJdFYrYlhMODI3ZDAyRVJGTFBtUE5xODBBUStVN2V0S2pYVEJiTUE0R0ExVWREd0VCL3dRRQpBd0lDcERBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUIwR0ExVWREZ1FXQkJTdm1HUVF1Mnp5QVgxYlByWjQzTkpKCmNHREl5VEFaQmdOVkhSRUVFakFRZ2c1bWNtOXVkQzF3Y205NGVTMWpZVEFLQmdncWhrak9QUVFEQWdOSUFEQkYKQWlFQTV5NUdWaGQ4bFEvcGI4TXpPd1ViNzhJd2RydnFXM3hnYTFZUHZGdVFGUTRDSUNGRWR1azB0K3JQWHAwQwpzUU42SXI2N0dra2o2d3d0L1l6YTN1Vll0QllvCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUpnV2NON2tySS83aUp2dWxpcmtzTjBTeWVmUk5ZSVM5ZXBZWDZvdWVNR2xvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFU3ZIQ2ZvREh2L3FBTjdQeHBVWGxoWVR5TG9sR0lOOUhmQ2FJT3lWTDVPQVdLRzRVRkdqaAoxY2kxWDV0Y3Z6YnQzVFlSRVVzK1k4MnJ6UUJENVR0NjBnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    annotations:
      hearth.dev/rotation-id: "2"
      hearth.dev/rotation-stage: TrustingBoth
    creationTimestamp: "2026-12-25T19:02:15Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: elaborate
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:bridge.crt: {}
          f:next.crt: {}
          f:next.key: {}
          f:tls.crt: {}
          f:tls.key: {}
        f:metadata:
          f:annotations:
            .: {}
            f:hearth.dev/rotation-id: {}
            f:hearth.dev/rotation-stage: {}
          f:labels:
            .: {}
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
        f:type: {}
      manager: hearth
      operation: Update
      time: "2026-12-25T19:02:15Z"
    name: elaborate-proxy
    namespace: test-k5xf4j
    resourceVersion: "310"
    uid: fa215072-9692-4063-9b09-d7eb5fda3dca
  type: Opaque
- data:
    next.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFLytNbUdQLzFrdk1QemwxUmF0cGlvTE8yRC9YTgo4cnhEbk5pUGY3U3krRURxcW54OHpla0R0cmhhV2FKRmQ4OGZyZGliZyt3VlpDY3F6bXFqZjI1QjBnPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
    next.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUFKUzM3Q2F5eHk5R0NFUzVOY0ZWVDZOZVVqazlZRkJBbFVFK1dHeVFGaDNvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFLytNbUdQLzFrdk1QemwxUmF0cGlvTE8yRC9YTjhyeERuTmlQZjdTeStFRHFxbng4emVrRAp0cmhhV2FKRmQ4OGZyZGliZyt3VlpDY3F6bXFqZjI1QjBnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    tls.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFbnlOSzNyOU9xRXNiTUF1eDhkQi90Zlc5THEyagpQNDNoZVRRTXF6eGFtVTQ2amJlSlQrOXV3U0xreU0xd0VidXd3di9YSER4TEI5TzNlV2JGdW5kcjhBPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUt3dzRtR0JwZnd2cUJsN3RkUEF5QUs3QlVzUDJwZkNwbGh4S2pINCtqOXZvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFbnlOSzNyOU9xRXNiTUF1eDhkQi90Zlc5THEyalA0M2hlVFFNcXp4YW1VNDZqYmVKVCs5dQp3U0xreU0xd0VidXd3di9YSER4TEI5TzNlV2JGdW5kcjhBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    annotations:
      hearth.dev/rotation-id: "2"
      hearth.dev/rotation-stage: TrustingBoth
    creationTimestamp: "2026-12-25T19:02:15Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: elaborate
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:next.crt: {}
          f:next.key: {}
          f:tls.crt: {}
          f:tls.key: {}
        f:metadata:
          f:annotations:
            .: {}
            f:hearth.dev/rotation-id: {}
            f:hearth.dev/rotation-stage: {}
          f:labels:
            .: {}
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
        f:type: {}
      manager: hearth
      operation: Update
      time: "2026-12-25T19:02:15Z"
    name: elaborate-sa
    namespace: test-k5xf4j
    resourceVersion: "311"
    uid: 03caddcf-665f-4bb3-9802-5226e38af28a
  type: Opaque
service:
  metadata:
    annotations:
      hearth.dev/applied: 025a208cb95f9ca004b494d8
    creationTimestamp: "2026-12-25T19:02:15Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: elaborate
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
            k:{"uid":"0cf4799d-3056-44ff-b3f9-b7a7ea41f75e"}: {}
        f:spec:
          f:ports:
            k:{"port":6443,"protocol":"TCP"}:
              .: {}
              f:name: {}
              f:port: {}
              f:protocol: {}
              f:targetPort: {}
            k:{"port":8132,"protocol":"TCP"}:
              .: {}
              f:name: {}
              f:port: {}
              f:protocol: {}
              f:targetPort: {}
          f:selector: {}
          f:type: {}
      manager: hearth
      operation: Apply
      time: "2026-12-25T19:02:15Z"
    name: elaborate
    namespace: test-k5xf4j
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: 0cf4799d-3056-44ff-b3f9-b7a7ea41f75e
    resourceVersion: "278"
    uid: 346dabcb-6424-46ce-a796-1cbf8ddbd929
  spec:
    clusterIP: 127.24.115.74
    clusterIPs:
    - 127.24.115.74
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: https
      port: 6443
      protocol: TCP
      targetPort: 6443
    - name: konnectivity
      port: 8132
      protocol: TCP
      targetPort: 8132
    selector:
      app.kubernetes.io/component: control-plane
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: elaborate
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
tenant:
  metadata:
    annotations:
      hearth.dev/initialized: "true"
    creationTimestamp: "2026-12-25T19:02:15Z"
    finalizers:
    - hearth.dev/finalizer
    generation: 2
    managedFields:
    - apiVersion: hearth.dev/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          .: {}
          f:addons:
            .: {}
            f:konnectivity:
              .: {}
              f:enabled: {}
          f:apiServer:
            .: {}
            f:extraArgs: {}
            f:resources:
              .: {}
              f:limits:
                .: {}
                f:memory: {}
          f:certificates:
            .: {}
            f:caRotation:
              .: {}
              f:id: {}
            f:extraSANs: {}
            f:serviceAccountKeyRotation:
              .: {}
              f:id: {}
            f:validity: {}
          f:dataStoreRef:
            .: {}
            f:name: {}
          f:deletionPolicy: {}
          f:network:
            .: {}
            f:clusterDomain: {}
            f:podCIDRs: {}
            f:serviceCIDRs: {}
          f:pod:
            .: {}
            f:labels:
              .: {}
              f:team: {}
          f:replicas: {}
          f:version: {}
      manager: e2e.test
      operation: Update
      time: "2026-12-25T19:02:15Z"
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
      time: "2026-12-25T19:02:15Z"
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
            f:caRotation:
              .: {}
              f:id: {}
              f:message: {}
              f:stage: {}
            f:nextExpiry: {}
            f:nextRenewal: {}
            f:serviceAccountKeyRotation:
              .: {}
              f:id: {}
              f:message: {}
              f:stage: {}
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
      time: "2026-12-25T19:02:15Z"
    name: elaborate
    namespace: test-k5xf4j
    resourceVersion: "319"
    uid: 0cf4799d-3056-44ff-b3f9-b7a7ea41f75e
  spec:
    addons:
      konnectivity:
        enabled: true
    apiServer:
      extraArgs:
      - name: v
        value: "2"
      resources:
        limits:
          memory: 1Gi
    certificates:
      caRotation:
        id: "2"
      extraSANs:
      - api.example.com
      - 192.0.2.1
      serviceAccountKeyRotation:
        id: "2"
      validity: 720h0m0s
    dataStoreRef:
      name: test-k5xf4j-9j8
    deletionPolicy: Delete
    network:
      clusterDomain: example.test
      podCIDRs:
      - 10.200.0.0/16
      - fd00:2::/56
      serviceCIDRs:
      - 10.100.0.0/16
      - fd00:1::/108
    pod:
      labels:
        team: blue
    replicas: 2
    version: v1.34.3
  status:
    adminKubeconfig:
      fingerprint: sha256:98da7fe04b7a4b41048520dee8bfa21c35cff61ba2a5eb90a7413ab6cb7e0d3a
      observedGeneration: 2
      unprovenSince: "2026-12-25T19:02:15.000000Z"
    availableReplicas: 0
    certificates:
      caRotation:
        id: "2"
        message: The control plane is learning to trust both CAs. Workers need to
          do nothing yet.
        stage: TrustingBoth
      nextExpiry: "2027-01-24T19:02:15Z"
      nextRenewal: "2027-01-14T06:53:29Z"
      serviceAccountKeyRotation:
        id: "2"
        message: The control plane is learning to trust both keys. Workers need to
          do nothing yet.
        stage: TrustingBoth
    conditions:
    - lastTransitionTime: "2026-12-25T19:02:15Z"
      message: 'BootstrapReady: no replica is ready; RolledOut says why'
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T19:02:15Z"
      message: 'RolledOut: pods with the current template are starting'
      observedGeneration: 2
      reason: RollingOut
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-25T19:02:15Z"
      message: ""
      observedGeneration: 1
      reason: NotRollingOut
      status: "False"
      type: RollingOut
    - lastTransitionTime: "2026-12-25T19:02:15Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingDown
      status: "False"
      type: ScalingDown
    - lastTransitionTime: "2026-12-25T19:02:15Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingUp
      status: "False"
      type: ScalingUp
    - lastTransitionTime: "2026-12-25T19:02:15Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: AddonsReady
    - lastTransitionTime: "2026-12-25T19:02:15Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: AdminKubeconfigReady
    - lastTransitionTime: "2026-12-25T19:02:15Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: AuthWebhooksReady
    - lastTransitionTime: "2026-12-25T19:02:15Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: BootstrapReady
    - lastTransitionTime: "2026-12-25T19:02:15Z"
      message: every certificate is valid and matches the spec
      observedGeneration: 2
      reason: Issued
      status: "True"
      type: CertificatesReady
    - lastTransitionTime: "2026-12-25T19:02:15Z"
      message: the tenant has its own user and prefix in the DataStore test-k5xf4j-9j8
      observedGeneration: 2
      reason: Provisioned
      status: "True"
      type: DataStoreReady
    - lastTransitionTime: "2026-12-25T19:02:15Z"
      message: pods with the current template are starting
      observedGeneration: 2
      reason: RollingOut
      status: "False"
      type: RolledOut
    - lastTransitionTime: "2026-12-25T19:02:15Z"
      message: ""
      observedGeneration: 2
      reason: NotPaused
      status: "False"
      type: Paused
    endpoint:
      host: 127.24.115.74
      port: 6443
    externalManagedControlPlane: true
    network:
      clusterDomain: example.test
      podCIDRs:
      - 10.200.0.0/16
      - fd00:2::/56
      serviceCIDRs:
      - 10.100.0.0/16
      - fd00:1::/108
    observedGeneration: 2
    readyReplicas: 0
    replicas: 2
    selector: app.kubernetes.io/component=control-plane,app.kubernetes.io/managed-by=hearth,hearth.dev/tenant=elaborate
    storage:
      id: t46c7843741ad9e530413e2ab3d7cdb2
