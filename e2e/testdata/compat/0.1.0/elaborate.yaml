# Recorded by make compat-fixtures. Its keys were made for this file, and guard nothing.
dataStoreUID: a44e3ada-28f1-451e-8d0b-bccaa329644a
deployment:
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "2"
      hearth.dev/applied: e168f395c716ac0e7ff82043
    creationTimestamp: "2026-12-25T15:54:49Z"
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
            k:{"uid":"c35d7404-8d77-4ca5-8b46-d5c56a760399"}: {}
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
      time: "2026-12-25T15:54:50Z"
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
      time: "2026-12-25T15:54:51Z"
    name: elaborate
    namespace: test-c9c2ln
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: c35d7404-8d77-4ca5-8b46-d5c56a760399
    resourceVersion: "337"
    uid: 01dd11e6-cc3a-4520-a8ab-8ba00faaf531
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
          hearth.dev/certificates-checksum: b4c0239373195ec49c833789ae0b4837
          hearth.dev/config-checksum: 9d6dcddccffc52b33a0d880361671542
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
          - --etcd-servers=https://127.58.116.1:2379
          - --etcd-prefix=/t87891db2149e6457018879f61a10e2d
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
    - lastTransitionTime: "2026-12-25T15:54:49Z"
      lastUpdateTime: "2026-12-25T15:54:49Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T15:54:49Z"
      lastUpdateTime: "2026-12-25T15:54:51Z"
      message: ReplicaSet "elaborate-85bf669655" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 2
    replicas: 3
    terminatingReplicas: 0
    unavailableReplicas: 3
    updatedReplicas: 1
etcd:
  /t87891db2149e6457018879f61a10e2d/_hearth/claims/c35d7404-8d77-4ca5-8b46-d5c56a760399: '{"namespace":"test-c9c2ln","name":"elaborate","dataStoreUID":"a44e3ada-28f1-451e-8d0b-bccaa329644a"}'
  /t87891db2149e6457018879f61a10e2d/_hearth/marker: '{"network":{"serviceCIDRs":["10.100.0.0/16","fd00:1::/108"],"podCIDRs":["10.200.0.0/16","fd00:2::/56"],"clusterDomain":"example.test"}}'
etcdEndpoint: https://127.58.116.1:2379
secrets:
- data:
    admin.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb1JFTkRRVk4xWjBGM1NVSkJaMGxWUzBka1pXeGpXRlZLUVhsQlkxTnRla0pTU20xb2RHRkdiMGh2ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPVkZFMVRrUnNZVVozTUhwT2FrVjVUV3BKZUFwT1ZGVXdUa1JzWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRabm80Uldwd1ZFdzNkak5PYWtacWNrUXdVMkpWV0VOblVWVnhjV3hOVDFWNVMwUnJUakZ5UmtjNVNsWktjRE5vZVRnME1ETUtTU3Q0Tm1ac2JVaHZRa1ZxTWxGTVNYUTFNRFJwZHl0aE9XWkpXVzVNWlUxdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZWRmhhR05vTWpaRmJHbzBkbGhtTVdKVE5sWlZPVlF2TVdSWlozZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVJUVVSQ1JVRnBRbEIxU210c1ZqTlZTMmxEWlU4S1ZIUXlabHBUZDBaVmJHOTVjVU5OWkRFMk1uQXhOM1pLZEVGUVYyMVJTV2ROYVV3MmIwSkxaa05DU1VKUFVqSllVMlk0YVVaS1kwdDVSazFDWVVGTldncFVXVmgyTUdwQlYxSkxZejBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW90TFMwdExVSkZSMGxPSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLVFVsSlFuQnFRME5CVlhsblFYZEpRa0ZuU1ZWWlFsVnNOVnBUYjBseVN5OXFia3B0WlVodlpFRkNVbWg2VEdkM1EyZFpTVXR2V2tsNmFqQkZRWGRKZHdwSlJFVmxUVUozUjBFeFZVVkJlRTFXWVROV2FWcFlTblZhV0ZKc1kza3dlRTU2YXpSTmFrVXdUVVJyZDAxQ05GaEVWRWt5VFZSSmVVNVVSVEZPUkdzeENrMUdiMWhFVkUweVRWUkplVTFxUlRGT1ZGRXhUVVp2ZDBsRVJXVk5RbmRIUVRGVlJVRjRUVlpoTTFacFdsaEtkVnBZVW14amVUQjRUbnByTkUxcVJUQUtUVVJyZDAxR2EzZEZkMWxJUzI5YVNYcHFNRU5CVVZsSlMyOWFTWHBxTUVSQlVXTkVVV2RCUlRjMmN6ZFlUR05EWm1aQkwydFhUM1EwY2xZMlRrczNMd3A1VkZscFZtRXJObVZ3TmtGQ1NYSlpNREJ4TTFsa1IwZDZlVXB3ZEdKb1RYcEVaVlIxVEU0NU1HZG5VVVV4UzAxelMwcGtkM0ZYUW5OVFVTOUdjVTVyQ2sxSFNYZEVaMWxFVmxJd1VFRlJTQzlDUVZGRVFXZExhMDFCT0VkQk1WVmtSWGRGUWk5M1VVWk5RVTFDUVdZNGQwaFJXVVJXVWpCUFFrSlpSVVpFYkUwS2VFRjFaRmcwU1RKaGJXTklkVGRpTmpSdk9HSlFlR0ZIVFVOQlIwRXhWV1JGVVZGYVRVSmxRMFpYZERGWmJWWjVZbTFXTUZwWVRYUk5WR00xVDBSSmVBcE9SRUUxVFVSQlMwSm5aM0ZvYTJwUFVGRlJSRUZuVGtsQlJFSkdRV2xGUVhSaGNHZ3JWbU5hU0M5cWJVRlVjM0ZWZERjd1lXdEVObGR3UVRGVFRVNWtDa0ZHY0M5YVJ6SnlZMk4zUTBsRVpVazBXR1YxWWpKQlZEZEVVM1E1UVZJeE1UVjVhR1pYY1dKeVN6aFZZMWRqUnpKU1RGTklVR0ZQQ2kwdExTMHRSVTVFSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLCiAgICBzZXJ2ZXI6IGh0dHBzOi8vMTI3LjU4LjExMi44MTo2NDQzCiAgbmFtZTogZWxhYm9yYXRlCmNvbnRleHRzOgotIGNvbnRleHQ6CiAgICBjbHVzdGVyOiBlbGFib3JhdGUKICAgIHVzZXI6IGt1YmVybmV0ZXMtYWRtaW4KICBuYW1lOiBrdWJlcm5ldGVzLWFkbWluQGVsYWJvcmF0ZQpjdXJyZW50LWNvbnRleHQ6IGt1YmVybmV0ZXMtYWRtaW5AZWxhYm9yYXRlCmtpbmQ6IENvbmZpZwp1c2VyczoKLSBuYW1lOiBrdWJlcm5ldGVzLWFkbWluCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKeGFrTkRRVlVyWjBGM1NVSkJaMGxWU1d4SGN6QkdUVEp2ZGpOc1dGbEdjM2RoVVhCS2R5dFFRWEZGZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPVkZFMVRrUnNZVVozTUhsT2VrRjRUV3BSZUFwT1ZGVXdUa1JzWVUxRWQzaElla0ZrUW1kT1ZrSkJiMVJHYlhReFdXMVdhRnBITURaWk1uZ3hZek5TYkdOcE1XaGFSekZ3WW01TmVFZFVRVmhDWjA1V0NrSkJUVlJGUjNReFdXMVdlV0p0VmpCYVdFMTBXVmRTZEdGWE5IZFhWRUZVUW1kamNXaHJhazlRVVVsQ1FtZG5jV2hyYWs5UVVVMUNRbmRPUTBGQlVUVUtiRmRSZUdVNWRsWlJZak5GVXl0TldTOXFWblJsYzBaNEsxZEZZamRQVVVaelUwMXlheXRVYTFCTFpVVlhTbXh1V0VaYWVEVmpRamRTTUhKRWNHNU9ZUXBsVVd4SWIybHFWbXMxTURGVlprdHJVbFIyUjI4eFdYZFdSRUZQUW1kT1ZraFJPRUpCWmpoRlFrRk5RMEpoUVhkRmQxbEVWbEl3YkVKQmQzZERaMWxKQ2t0M1dVSkNVVlZJUVhkSmQwUkJXVVJXVWpCVVFWRklMMEpCU1hkQlJFRm1RbWRPVmtoVFRVVkhSRUZYWjBKU1FuRkdlVWhpYjFOWFVHazVaQzlXZEV3S2NGWlVNVkF2VmpGcFJFRkxRbWRuY1docmFrOVFVVkZFUVdkT1NrRkVRa2RCYVVWQmQzbExNSE4yVW5WUWN6aDZWMnhuU3pKMk5XOWhiVmxsWkhwQ1pnbzNlVEphWVVkTmJ6UlZSRGsxYUdkRFNWRkVOVU5KWlM5UlJpdE5iR1JuVlRWdWVFRnZaMnRSZVRsbVRuVXJhSFJHZVVZd1NqWTJiRlY1TjFGR1FUMDlDaTB0TFMwdFJVNUVJRU5GVWxSSlJrbERRVlJGTFMwdExTMEsKICAgIGNsaWVudC1rZXktZGF0YTogTFMwdExTMUNSVWRKVGlCRlF5QlFVa2xXUVZSRklFdEZXUzB0TFMwdENrMUlZME5CVVVWRlNVOWtjMmx3ZVRKUE1XOVVSbFZFVUV0YVEwaFFNM1pGVDFaeFFuTkZNRUpRY1dVNU1WTnRSa1ZwYUhSdlFXOUhRME54UjFOTk5Ea0tRWGRGU0c5VlVVUlJaMEZGVDFwV2EwMVlkbUl4VlVjNWVFVjJha2RRTkRGaVdISkNZMlpzYUVjcmVtdENZa1ZxU3pWUWF6VkVlVzVvUm1sYVdqRjRWd3BqWlZoQlpUQmtTM2MyV25wWGJtdEtValpKYnpGYVQyUk9Wa2g1Y0VWVk4zaG5QVDBLTFMwdExTMUZUa1FnUlVNZ1VGSkpWa0ZVUlNCTFJWa3RMUzB0TFFvPQo=
    admin.svc: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb1JFTkRRVk4xWjBGM1NVSkJaMGxWUzBka1pXeGpXRlZLUVhsQlkxTnRla0pTU20xb2RHRkdiMGh2ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPVkZFMVRrUnNZVVozTUhwT2FrVjVUV3BKZUFwT1ZGVXdUa1JzWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRabm80Uldwd1ZFdzNkak5PYWtacWNrUXdVMkpWV0VOblVWVnhjV3hOVDFWNVMwUnJUakZ5UmtjNVNsWktjRE5vZVRnME1ETUtTU3Q0Tm1ac2JVaHZRa1ZxTWxGTVNYUTFNRFJwZHl0aE9XWkpXVzVNWlUxdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZWRmhhR05vTWpaRmJHbzBkbGhtTVdKVE5sWlZPVlF2TVdSWlozZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVJUVVSQ1JVRnBRbEIxU210c1ZqTlZTMmxEWlU4S1ZIUXlabHBUZDBaVmJHOTVjVU5OWkRFMk1uQXhOM1pLZEVGUVYyMVJTV2ROYVV3MmIwSkxaa05DU1VKUFVqSllVMlk0YVVaS1kwdDVSazFDWVVGTldncFVXVmgyTUdwQlYxSkxZejBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW90TFMwdExVSkZSMGxPSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLVFVsSlFuQnFRME5CVlhsblFYZEpRa0ZuU1ZWWlFsVnNOVnBUYjBseVN5OXFia3B0WlVodlpFRkNVbWg2VEdkM1EyZFpTVXR2V2tsNmFqQkZRWGRKZHdwSlJFVmxUVUozUjBFeFZVVkJlRTFXWVROV2FWcFlTblZhV0ZKc1kza3dlRTU2YXpSTmFrVXdUVVJyZDAxQ05GaEVWRWt5VFZSSmVVNVVSVEZPUkdzeENrMUdiMWhFVkUweVRWUkplVTFxUlRGT1ZGRXhUVVp2ZDBsRVJXVk5RbmRIUVRGVlJVRjRUVlpoTTFacFdsaEtkVnBZVW14amVUQjRUbnByTkUxcVJUQUtUVVJyZDAxR2EzZEZkMWxJUzI5YVNYcHFNRU5CVVZsSlMyOWFTWHBxTUVSQlVXTkVVV2RCUlRjMmN6ZFlUR05EWm1aQkwydFhUM1EwY2xZMlRrczNMd3A1VkZscFZtRXJObVZ3TmtGQ1NYSlpNREJ4TTFsa1IwZDZlVXB3ZEdKb1RYcEVaVlIxVEU0NU1HZG5VVVV4UzAxelMwcGtkM0ZYUW5OVFVTOUdjVTVyQ2sxSFNYZEVaMWxFVmxJd1VFRlJTQzlDUVZGRVFXZExhMDFCT0VkQk1WVmtSWGRGUWk5M1VVWk5RVTFDUVdZNGQwaFJXVVJXVWpCUFFrSlpSVVpFYkUwS2VFRjFaRmcwU1RKaGJXTklkVGRpTmpSdk9HSlFlR0ZIVFVOQlIwRXhWV1JGVVZGYVRVSmxRMFpYZERGWmJWWjVZbTFXTUZwWVRYUk5WR00xVDBSSmVBcE9SRUUxVFVSQlMwSm5aM0ZvYTJwUFVGRlJSRUZuVGtsQlJFSkdRV2xGUVhSaGNHZ3JWbU5hU0M5cWJVRlVjM0ZWZERjd1lXdEVObGR3UVRGVFRVNWtDa0ZHY0M5YVJ6SnlZMk4zUTBsRVpVazBXR1YxWWpKQlZEZEVVM1E1UVZJeE1UVjVhR1pYY1dKeVN6aFZZMWRqUnpKU1RGTklVR0ZQQ2kwdExTMHRSVTVFSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLCiAgICBzZXJ2ZXI6IGh0dHBzOi8vZWxhYm9yYXRlLnRlc3QtYzljMmxuLnN2Yzo2NDQzCiAgbmFtZTogZWxhYm9yYXRlCmNvbnRleHRzOgotIGNvbnRleHQ6CiAgICBjbHVzdGVyOiBlbGFib3JhdGUKICAgIHVzZXI6IGt1YmVybmV0ZXMtYWRtaW4KICBuYW1lOiBrdWJlcm5ldGVzLWFkbWluQGVsYWJvcmF0ZQpjdXJyZW50LWNvbnRleHQ6IGt1YmVybmV0ZXMtYWRtaW5AZWxhYm9yYXRlCmtpbmQ6IENvbmZpZwp1c2VyczoKLSBuYW1lOiBrdWJlcm5ldGVzLWFkbWluCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKeGFrTkRRVlVyWjBGM1NVSkJaMGxWU1d4SGN6QkdUVEp2ZGpOc1dGbEdjM2RoVVhCS2R5dFFRWEZGZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPVkZFMVRrUnNZVVozTUhsT2VrRjRUV3BSZUFwT1ZGVXdUa1JzWVUxRWQzaElla0ZrUW1kT1ZrSkJiMVJHYlhReFdXMVdhRnBITURaWk1uZ3hZek5TYkdOcE1XaGFSekZ3WW01TmVFZFVRVmhDWjA1V0NrSkJUVlJGUjNReFdXMVdlV0p0VmpCYVdFMTBXVmRTZEdGWE5IZFhWRUZVUW1kamNXaHJhazlRVVVsQ1FtZG5jV2hyYWs5UVVVMUNRbmRPUTBGQlVUVUtiRmRSZUdVNWRsWlJZak5GVXl0TldTOXFWblJsYzBaNEsxZEZZamRQVVVaelUwMXlheXRVYTFCTFpVVlhTbXh1V0VaYWVEVmpRamRTTUhKRWNHNU9ZUXBsVVd4SWIybHFWbXMxTURGVlprdHJVbFIyUjI4eFdYZFdSRUZQUW1kT1ZraFJPRUpCWmpoRlFrRk5RMEpoUVhkRmQxbEVWbEl3YkVKQmQzZERaMWxKQ2t0M1dVSkNVVlZJUVhkSmQwUkJXVVJXVWpCVVFWRklMMEpCU1hkQlJFRm1RbWRPVmtoVFRVVkhSRUZYWjBKU1FuRkdlVWhpYjFOWFVHazVaQzlXZEV3S2NGWlVNVkF2VmpGcFJFRkxRbWRuY1docmFrOVFVVkZFUVdkT1NrRkVRa2RCYVVWQmQzbExNSE4yVW5WUWN6aDZWMnhuU3pKMk5XOWhiVmxsWkhwQ1pnbzNlVEphWVVkTmJ6UlZSRGsxYUdkRFNWRkVOVU5KWlM5UlJpdE5iR1JuVlRWdWVFRnZaMnRSZVRsbVRuVXJhSFJHZVVZd1NqWTJiRlY1TjFGR1FUMDlDaTB0TFMwdFJVNUVJRU5GVWxSSlJrbERRVlJGTFMwdExTMEsKICAgIGNsaWVudC1rZXktZGF0YTogTFMwdExTMUNSVWRKVGlCRlF5QlFVa2xXUVZSRklFdEZXUzB0TFMwdENrMUlZME5CVVVWRlNVOWtjMmx3ZVRKUE1XOVVSbFZFVUV0YVEwaFFNM1pGVDFaeFFuTkZNRUpRY1dVNU1WTnRSa1ZwYUhSdlFXOUhRME54UjFOTk5Ea0tRWGRGU0c5VlVVUlJaMEZGVDFwV2EwMVlkbUl4VlVjNWVFVjJha2RRTkRGaVdISkNZMlpzYUVjcmVtdENZa1ZxU3pWUWF6VkVlVzVvUm1sYVdqRjRWd3BqWlZoQlpUQmtTM2MyV25wWGJtdEtValpKYnpGYVQyUk9Wa2g1Y0VWVk4zaG5QVDBLTFMwdExTMUZUa1FnUlVNZ1VGSkpWa0ZVUlNCTFJWa3RMUzB0TFFvPQo=
  metadata:
    annotations:
      hearth.dev/applied: 26687cc2755e819104ae5662
    creationTimestamp: "2026-12-25T15:54:49Z"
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
            k:{"uid":"c35d7404-8d77-4ca5-8b46-d5c56a760399"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-25T15:54:50Z"
    name: elaborate-admin-kubeconfig
    namespace: test-c9c2ln
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: c35d7404-8d77-4ca5-8b46-d5c56a760399
    resourceVersion: "324"
    uid: 8f6ea6a2-0d4d-4ddb-be64-908f1bde2ea3
  type: Opaque
- data:
    bridge.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ2akNDQVdTZ0F3SUJBZ0lVSXR4WWVja0xMeEZpaXZRYkJFbEljY0RIS0dnd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVFE1TlRCYUZ3MHpOakV5TWpJeApOVFUwTlRCYU1DQXhIakFjQmdOVkJBTVRGV3QxWW1WeWJtVjBaWE10TVRjNU9ESXhOREE1TURCWk1CTUdCeXFHClNNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJPK3JPMXkzQW4zd1A1RmpyZUsxZWpTdS84azJJbFd2dW5xZWdBU0sKMk5OS3QySFJoczhpYWJXNFRNdzNrN2l6ZmRJSUVCTlNqTENpWGNLbGdiRWtQeGFqZ1lZd2dZTXdEZ1lEVlIwUApBUUgvQkFRREFnS2tNQThHQTFVZEV3RUIvd1FGTUFNQkFmOHdIUVlEVlIwT0JCWUVGRGxNeEF1ZFg0STJhbWNICnU3YjY0bzhiUHhhR01COEdBMVVkSXdRWU1CYUFGRUdvWElkdWhKWStMMTM5VzB1bFZQVS85WFdJTUNBR0ExVWQKRVFRWk1CZUNGV3QxWW1WeWJtVjBaWE10TVRjNU9ESXhOREE1TURBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlFQQo3Vm1kZ1NUV0hKS0tpU2R6OFpQSzR0S1FuR2M3N0N1aHpFc2x6REtFYW84Q0lGcFpCMU94VDExUWxUaFBCK1l1CmJpTHFNL0tHZ3BZRmFqZm9IRkJVMzhHMQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    next.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwakNDQVV5Z0F3SUJBZ0lVWUJVbDVaU29Jcksvam5KbWVIb2RBQlJoekxnd0NnWUlLb1pJemowRUF3SXcKSURFZU1Cd0dBMVVFQXhNVmEzVmlaWEp1WlhSbGN5MHhOems0TWpFME1Ea3dNQjRYRFRJMk1USXlOVEUxTkRrMQpNRm9YRFRNMk1USXlNakUxTlRRMU1Gb3dJREVlTUJ3R0ExVUVBeE1WYTNWaVpYSnVaWFJsY3kweE56azRNakUwCk1Ea3dNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUU3NnM3WExjQ2ZmQS9rV090NHJWNk5LNy8KeVRZaVZhKzZlcDZBQklyWTAwcTNZZEdHenlKcHRiaE16RGVUdUxOOTBnZ1FFMUtNc0tKZHdxV0JzU1EvRnFOawpNR0l3RGdZRFZSMFBBUUgvQkFRREFnS2tNQThHQTFVZEV3RUIvd1FGTUFNQkFmOHdIUVlEVlIwT0JCWUVGRGxNCnhBdWRYNEkyYW1jSHU3YjY0bzhiUHhhR01DQUdBMVVkRVFRWk1CZUNGV3QxWW1WeWJtVjBaWE10TVRjNU9ESXgKTkRBNU1EQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpRUF0YXBoK1ZjWkgvam1BVHNxVXQ3MGFrRDZXcEExU01OZApBRnAvWkcycmNjd0NJRGVJNFhldWIyQVQ3RFN0OUFSMTE1eWhmV3Ficks4VWNXY0cyUkxTSFBhTwotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    next.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUZzUTZTNEx6K2xRcGdKQ2R3SnJNa2RRdmdkVkpSR1JwSENsVWdCU0Jta1NvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFNzZzN1hMY0NmZkEva1dPdDRyVjZOSzcveVRZaVZhKzZlcDZBQklyWTAwcTNZZEdHenlKcAp0YmhNekRlVHVMTjkwZ2dRRTFLTXNLSmR3cVdCc1NRL0ZnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoRENDQVN1Z0F3SUJBZ0lVS0dkZWxjWFVKQXlBY1NtekJSSm1odGFGb0hvd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVFE1TkRsYUZ3MHpOakV5TWpJeApOVFUwTkRsYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTZno4RWpwVEw3djNOakZqckQwU2JVWENnUVVxcWxNT1V5S0RrTjFyRkc5SlZKcDNoeTg0MDMKSSt4NmZsbUhvQkVqMlFMSXQ1MDRpdythOWZJWW5MZU1vMWt3VnpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVVFhaGNoMjZFbGo0dlhmMWJTNlZVOVQvMWRZZ3dGUVlEClZSMFJCQTR3RElJS2EzVmlaWEp1WlhSbGN6QUtCZ2dxaGtqT1BRUURBZ05IQURCRUFpQlB1SmtsVjNVS2lDZU8KVHQyZlpTd0ZVbG95cUNNZDE2MnAxN3ZKdEFQV21RSWdNaUw2b0JLZkNCSUJPUjJYU2Y4aUZKY0t5Rk1CYUFNWgpUWVh2MGpBV1JLYz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUlQWXZFei9ycFQ1QW9YOFNqSjlvTGVORU1ZMzNEeVRBN3NFSndRa2FNZnpvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFbjgvQkk2VXkrNzl6WXhZNnc5RW0xRndvRUZLcXBURGxNaWc1RGRheFJ2U1ZTYWQ0Y3ZPTgpOeVBzZW41Wmg2QVJJOWtDeUxlZE9Jc1Btdlh5R0p5M2pBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    annotations:
      hearth.dev/rotation-id: "2"
      hearth.dev/rotation-stage: TrustingBoth
    creationTimestamp: "2026-12-25T15:54:49Z"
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
      time: "2026-12-25T15:54:50Z"
    name: elaborate-ca
    namespace: test-c9c2ln
    resourceVersion: "318"
    uid: e9ef3623-00dd-436c-8028-35e175053875
  type: cluster.x-k8s.io/secret
- data:
    apiserver-etcd-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsVENDQVR1Z0F3SUJBZ0lVUllOckFZTUkwT1VqdytVRXRVbWQwMVZyVThNd0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXhNSFpYUmpaQzFqWVRBZUZ3MHlOakV5TWpVeE5UUTVORGxhRncweU56QXhNalF4TlRVMApORGxhTUNzeEtUQW5CZ05WQkFNVElIUTROemc1TVdSaU1qRTBPV1UyTkRVM01ERTRPRGM1WmpZeFlURXdaVEprCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRTQ0dVZrdnZFTWJmRW1KcjJpSUpQRURDaCtwdFUKUU0wTk5JZVJRa25ncldIZ3JEWmpWbkovc1NiZ0pWaWlqR3k3S2JYY09SWHpweTdzTmZqbnZzbzRDS05XTUZRdwpEZ1lEVlIwUEFRSC9CQVFEQWdXZ01CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQXdHQTFVZEV3RUIvd1FDCk1BQXdId1lEVlIwakJCZ3dGb0FVT2xaelM4Q0RlNHc2N1ZFZjJGWnlwNlJkUG5Jd0NnWUlLb1pJemowRUF3SUQKU0FBd1JRSWhBTnE1b1ZOOGhMTFpBUDA1a0tSMWtlU29FcHArT3duS0laLzQ2bzQ3elAyREFpQXhyUmFRNGVpQwpRbXJ0L0FLS3JtTFVLbDhWUVM5RXZDT0UyTHp2ZGY3cFpnPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    apiserver-etcd-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUJjbWxYNUxpZHV5MUxTczNrUTF5SzM2NFhXUGZwWnhIRVlLWG1EaWxjWjdvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFNDR1Vmt2dkVNYmZFbUpyMmlJSlBFRENoK3B0VVFNME5OSWVSUWtuZ3JXSGdyRFpqVm5KLwpzU2JnSlZpaWpHeTdLYlhjT1JYenB5N3NOZmpudnNvNENBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    apiserver-kubelet-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsVENDQVR1Z0F3SUJBZ0lVWUcxcWw5YzdXclN4bm1xQ1pMT1RHK0pqWnFZd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVFE1TkRsYUZ3MHlOekF4TWpReApOVFUwTkRsYU1DZ3hKakFrQmdOVkJBTVRIV3QxWW1VdFlYQnBjMlZ5ZG1WeUxXdDFZbVZzWlhRdFkyeHBaVzUwCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRWNudnBLMXNiYWh0MndLOUFVZzdIRU5CanFrSXMKTlRHNkpRYmxhR2tLcmY0TTdpNGdWYW1JUTh6RWlwSHQ2a1A0L0VvSzhaRElaUmp2NjBTTEpHUTlOcU5XTUZRdwpEZ1lEVlIwUEFRSC9CQVFEQWdXZ01CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQXdHQTFVZEV3RUIvd1FDCk1BQXdId1lEVlIwakJCZ3dGb0FVUWFoY2gyNkVsajR2WGYxYlM2VlU5VC8xZFlnd0NnWUlLb1pJemowRUF3SUQKU0FBd1JRSWdKSTZwRHZpTDhMTmVVYkhEc2kwdXFyQTl5RUgrTHpuOEhaaEx4MnFwRVRBQ0lRRGVzdGdZbm1hbApPZmFDNFdtL1BLMjI5czAvYzBaaUNUeGZreHcyTGtqdFBnPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    apiserver-kubelet-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUtaR1ZvTWlIaDVFQmE5MkFRdXNaWTdMK21vVGRrK3BDVjYwaHd3K2pRZ09vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFY252cEsxc2JhaHQyd0s5QVVnN0hFTkJqcWtJc05URzZKUWJsYUdrS3JmNE03aTRnVmFtSQpROHpFaXBIdDZrUDQvRW9LOFpESVpSanY2MFNMSkdROU5nPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    apiserver.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNhRENDQWc2Z0F3SUJBZ0lVSVVnVWlha0twdVlDNFRLUXlBaktKNHk4VGRvd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVFE1TkRsYUZ3MHlOekF4TWpReApOVFUwTkRsYU1Ca3hGekFWQmdOVkJBTVREbXQxWW1VdFlYQnBjMlZ5ZG1WeU1Ga3dFd1lIS29aSXpqMENBUVlJCktvWkl6ajBEQVFjRFFnQUVsWkRpcThlczNvNU9wUUJtRzlyN1dhZG1EdEFXbHcwNDJtaTEzc3RMQlVKdFNuUUMKak8ydGpIS2IzR0tOdmFnVGF3aUtBODNCbFc3bDJ4TnRjQWdxYTZPQ0FUWXdnZ0V5TUE0R0ExVWREd0VCL3dRRQpBd0lGb0RBVEJnTlZIU1VFRERBS0JnZ3JCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZCk1CYUFGRUdvWElkdWhKWStMMTM5VzB1bFZQVS85WFdJTUlIYkJnTlZIUkVFZ2RNd2dkQ0NEMkZ3YVM1bGVHRnQKY0d4bExtTnZiWUlaWld4aFltOXlZWFJsTG5SbGMzUXRZemxqTW14dUxuTjJZNElLYTNWaVpYSnVaWFJsYzRJUwphM1ZpWlhKdVpYUmxjeTVrWldaaGRXeDBnaFpyZFdKbGNtNWxkR1Z6TG1SbFptRjFiSFF1YzNaamdpTnJkV0psCmNtNWxkR1Z6TG1SbFptRjFiSFF1YzNaakxtVjRZVzF3YkdVdWRHVnpkSUlKYkc5allXeG9iM04waHdRS1pBQUIKaHdSL0FBQUJod1IvT25CUmh3VEFBQUlCaHhBQUFBQUFBQUFBQUFBQUFBQUFBQUFCaHhEOUFBQUJBQUFBQUFBQQpBQUFBQUFBQk1Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lRQzRkNzJXWnNhY1B1ZmQ1SU4rU2RkTkg2c3J3Zlh2CmhVRjR3ejd2VVFNQ2ZnSWdEMEpiaGdxWFFhZHRIcVZPTld1bDBLdVFQUmhDcUtmNkNnU2NhaXhZRC80PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    apiserver.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUkyNmpjUEMrZ3pibzB2M0lpOUkzVk5DZ1hoT2FTdmxTeU9zSjdYZVRpYWRvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFbFpEaXE4ZXMzbzVPcFFCbUc5cjdXYWRtRHRBV2x3MDQybWkxM3N0TEJVSnRTblFDak8ydApqSEtiM0dLTnZhZ1Rhd2lLQTgzQmxXN2wyeE50Y0FncWF3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoRENDQVN1Z0F3SUJBZ0lVS0dkZWxjWFVKQXlBY1NtekJSSm1odGFGb0hvd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVFE1TkRsYUZ3MHpOakV5TWpJeApOVFUwTkRsYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTZno4RWpwVEw3djNOakZqckQwU2JVWENnUVVxcWxNT1V5S0RrTjFyRkc5SlZKcDNoeTg0MDMKSSt4NmZsbUhvQkVqMlFMSXQ1MDRpdythOWZJWW5MZU1vMWt3VnpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVVFhaGNoMjZFbGo0dlhmMWJTNlZVOVQvMWRZZ3dGUVlEClZSMFJCQTR3RElJS2EzVmlaWEp1WlhSbGN6QUtCZ2dxaGtqT1BRUURBZ05IQURCRUFpQlB1SmtsVjNVS2lDZU8KVHQyZlpTd0ZVbG95cUNNZDE2MnAxN3ZKdEFQV21RSWdNaUw2b0JLZkNCSUJPUjJYU2Y4aUZKY0t5Rk1CYUFNWgpUWVh2MGpBV1JLYz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQotLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KTUlJQnBqQ0NBVXlnQXdJQkFnSVVZQlVsNVpTb0lySy9qbkptZUhvZEFCUmh6TGd3Q2dZSUtvWkl6ajBFQXdJdwpJREVlTUJ3R0ExVUVBeE1WYTNWaVpYSnVaWFJsY3kweE56azRNakUwTURrd01CNFhEVEkyTVRJeU5URTFORGsxCk1Gb1hEVE0yTVRJeU1qRTFOVFExTUZvd0lERWVNQndHQTFVRUF4TVZhM1ZpWlhKdVpYUmxjeTB4TnprNE1qRTAKTURrd01Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRTc2czdYTGNDZmZBL2tXT3Q0clY2Tks3Lwp5VFlpVmErNmVwNkFCSXJZMDBxM1lkR0d6eUpwdGJoTXpEZVR1TE45MGdnUUUxS01zS0pkd3FXQnNTUS9GcU5rCk1HSXdEZ1lEVlIwUEFRSC9CQVFEQWdLa01BOEdBMVVkRXdFQi93UUZNQU1CQWY4d0hRWURWUjBPQkJZRUZEbE0KeEF1ZFg0STJhbWNIdTdiNjRvOGJQeGFHTUNBR0ExVWRFUVFaTUJlQ0ZXdDFZbVZ5Ym1WMFpYTXRNVGM1T0RJeApOREE1TURBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlFQXRhcGgrVmNaSC9qbUFUc3FVdDcwYWtENldwQTFTTU5kCkFGcC9aRzJyY2N3Q0lEZUk0WGV1YjJBVDdEU3Q5QVIxMTV5aGZXcWJySzhVY1djRzJSTFNIUGFPCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    controller-manager.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb1JFTkRRVk4xWjBGM1NVSkJaMGxWUzBka1pXeGpXRlZLUVhsQlkxTnRla0pTU20xb2RHRkdiMGh2ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPVkZFMVRrUnNZVVozTUhwT2FrVjVUV3BKZUFwT1ZGVXdUa1JzWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRabm80Uldwd1ZFdzNkak5PYWtacWNrUXdVMkpWV0VOblVWVnhjV3hOVDFWNVMwUnJUakZ5UmtjNVNsWktjRE5vZVRnME1ETUtTU3Q0Tm1ac2JVaHZRa1ZxTWxGTVNYUTFNRFJwZHl0aE9XWkpXVzVNWlUxdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZWRmhhR05vTWpaRmJHbzBkbGhtTVdKVE5sWlZPVlF2TVdSWlozZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVJUVVSQ1JVRnBRbEIxU210c1ZqTlZTMmxEWlU4S1ZIUXlabHBUZDBaVmJHOTVjVU5OWkRFMk1uQXhOM1pLZEVGUVYyMVJTV2ROYVV3MmIwSkxaa05DU1VKUFVqSllVMlk0YVVaS1kwdDVSazFDWVVGTldncFVXVmgyTUdwQlYxSkxZejBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW90TFMwdExVSkZSMGxPSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLVFVsSlFuQnFRME5CVlhsblFYZEpRa0ZuU1ZWWlFsVnNOVnBUYjBseVN5OXFia3B0WlVodlpFRkNVbWg2VEdkM1EyZFpTVXR2V2tsNmFqQkZRWGRKZHdwSlJFVmxUVUozUjBFeFZVVkJlRTFXWVROV2FWcFlTblZhV0ZKc1kza3dlRTU2YXpSTmFrVXdUVVJyZDAxQ05GaEVWRWt5VFZSSmVVNVVSVEZPUkdzeENrMUdiMWhFVkUweVRWUkplVTFxUlRGT1ZGRXhUVVp2ZDBsRVJXVk5RbmRIUVRGVlJVRjRUVlpoTTFacFdsaEtkVnBZVW14amVUQjRUbnByTkUxcVJUQUtUVVJyZDAxR2EzZEZkMWxJUzI5YVNYcHFNRU5CVVZsSlMyOWFTWHBxTUVSQlVXTkVVV2RCUlRjMmN6ZFlUR05EWm1aQkwydFhUM1EwY2xZMlRrczNMd3A1VkZscFZtRXJObVZ3TmtGQ1NYSlpNREJ4TTFsa1IwZDZlVXB3ZEdKb1RYcEVaVlIxVEU0NU1HZG5VVVV4UzAxelMwcGtkM0ZYUW5OVFVTOUdjVTVyQ2sxSFNYZEVaMWxFVmxJd1VFRlJTQzlDUVZGRVFXZExhMDFCT0VkQk1WVmtSWGRGUWk5M1VVWk5RVTFDUVdZNGQwaFJXVVJXVWpCUFFrSlpSVVpFYkUwS2VFRjFaRmcwU1RKaGJXTklkVGRpTmpSdk9HSlFlR0ZIVFVOQlIwRXhWV1JGVVZGYVRVSmxRMFpYZERGWmJWWjVZbTFXTUZwWVRYUk5WR00xVDBSSmVBcE9SRUUxVFVSQlMwSm5aM0ZvYTJwUFVGRlJSRUZuVGtsQlJFSkdRV2xGUVhSaGNHZ3JWbU5hU0M5cWJVRlVjM0ZWZERjd1lXdEVObGR3UVRGVFRVNWtDa0ZHY0M5YVJ6SnlZMk4zUTBsRVpVazBXR1YxWWpKQlZEZEVVM1E1UVZJeE1UVjVhR1pYY1dKeVN6aFZZMWRqUnpKU1RGTklVR0ZQQ2kwdExTMHRSVTVFSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLCiAgICBzZXJ2ZXI6IGh0dHBzOi8vMTI3LjAuMC4xOjY0NDMKICBuYW1lOiBlbGFib3JhdGUKY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IGVsYWJvcmF0ZQogICAgdXNlcjogc3lzdGVtOmt1YmUtY29udHJvbGxlci1tYW5hZ2VyCiAgbmFtZTogc3lzdGVtOmt1YmUtY29udHJvbGxlci1tYW5hZ2VyQGVsYWJvcmF0ZQpjdXJyZW50LWNvbnRleHQ6IHN5c3RlbTprdWJlLWNvbnRyb2xsZXItbWFuYWdlckBlbGFib3JhdGUKa2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IHN5c3RlbTprdWJlLWNvbnRyb2xsZXItbWFuYWdlcgogIHVzZXI6CiAgICBjbGllbnQtY2VydGlmaWNhdGUtZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNVSnNla05EUVZSNVowRjNTVUpCWjBsVlRqVXpZWFIzYkVKVlVYUkRVVE5HWmtsSVRFbEdLMnBYWm00NGQwTm5XVWxMYjFwSmVtb3dSVUYzU1hjS1JsUkZWRTFDUlVkQk1WVkZRWGhOUzJFelZtbGFXRXAxV2xoU2JHTjZRV1ZHZHpCNVRtcEZlVTFxVlhoT1ZGRTFUa1JzWVVaM01IbE9la0Y0VFdwUmVBcE9WRlV3VGtSc1lVMURhM2hLZWtGc1FtZE9Wa0pCVFZSSWJrNDFZek5TYkdKVWNISmtWMHBzVEZkT2RtSnVVbmxpTW5oeldsaEpkR0pYUm5WWlYyUnNDbU5xUWxwTlFrMUhRbmx4UjFOTk5EbEJaMFZIUTBOeFIxTk5ORGxCZDBWSVFUQkpRVUpGWm5SVFdYQm1TV0ZVZFcxR00xbDJMMlpyZUdoWGQxQkRSVGtLUW1JNVFtb3ZUbE5HU1dSRmNXYzJaMloxY2pCVE1VTlVaMmxJYVVkaFJub3dXVE42YmtKR01uSllWWFExY1VWblRXRTVSRmxDUkZsbE0xZHFWbXBDVlFwTlFUUkhRVEZWWkVSM1JVSXZkMUZGUVhkSlJtOUVRVlJDWjA1V1NGTlZSVVJFUVV0Q1oyZHlRbWRGUmtKUlkwUkJha0ZOUW1kT1ZraFNUVUpCWmpoRkNrRnFRVUZOUWpoSFFURlZaRWwzVVZsTlFtRkJSa1ZIYjFoSlpIVm9TbGtyVERFek9WY3dkV3hXVUZVdk9WaFhTVTFCYjBkRFEzRkhVMDAwT1VKQlRVTUtRVEJyUVUxRldVTkpVVU41UW5jclpIQjBOVGRRVmtGd1RYRXJMMjE1V21sTlJuTTJiM05IT0habmVXMDNWRzgwUVVOdlNucG5TV2hCU1ZKUldHVmFSd3BwV2paMVZteGpWbm92WlZKaGFUSk9ORlZCWW1WUk1TOU1lV1l3TjNwcVNWVTBUbElLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89CiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVXB0Ym10SEt5dFBXREJLVkhSamVXMDNUMk5aVVdKclRHWk1jamxwZEV4c1JHOXFORTFDTWpoRFJYVnZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRlVpc3hTbWxzT0dod1R6WlpXR1JwTHprclZFZEdZa0U0U1ZRd1JuWXdSMUE0TVVsVmFEQlRjVVJ4UWlzMmRsSk1WVXBQUXdwSlpVbGFiMWhRVW1wbVQyTkZXR0YwWkZNemJXOVRRWGh5TUU1blJVNW9OMlJSUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
    etcd-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJmRENDQVNLZ0F3SUJBZ0lVTEJBSllwWmRVa2krTXVhelBxVXpiNncrd3pjd0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXhNSFpYUmpaQzFqWVRBZUZ3MHlOakV5TWpVeE5UUTVNemxhRncwek5qRXlNakl4TlRVMApNemxhTUJJeEVEQU9CZ05WQkFNVEIyVjBZMlF0WTJFd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DCkFBU3p4bEVrcktPakxGaVBYZ3o4WFh3TncyVnRUanQxV2swV0xObWtabTV6dllTUEZWaW4wWDBxZm0xamZYMUYKNFQxT1hlc2M1RGl5UWdJdG1BUFpMdUVtbzFZd1ZEQU9CZ05WSFE4QkFmOEVCQU1DQXFRd0R3WURWUjBUQVFILwpCQVV3QXdFQi96QWRCZ05WSFE0RUZnUVVPbFp6UzhDRGU0dzY3VkVmMkZaeXA2UmRQbkl3RWdZRFZSMFJCQXN3CkNZSUhaWFJqWkMxallUQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpQS9LeWdEb204YTMyTDl5QlpIc2JjWU9XZVkKVFhOZWt5K1A5alhqWTU1eStnSWhBUFgraEFLUm5FcWFOZm5PbURnVFk3QjBybHNiWXhxeHc3VW9Kd29sdEY1WQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    front-proxy-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrVENDQVRlZ0F3SUJBZ0lVY25kdzJqcDJ4SFYzZW53WTBOL0xHclNwQmNzd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakkxTVRVME9UUTVXaGNOTXpZeApNakl5TVRVMU5EUTVXakFaTVJjd0ZRWURWUVFERXc1bWNtOXVkQzF3Y205NGVTMWpZVEJaTUJNR0J5cUdTTTQ5CkFnRUdDQ3FHU000OUF3RUhBMElBQkRaNVdBelB0dVU3ZTVJZCtJY1lNNWwxUmxBNUQxNFBTb3RIME9ueFZGek8KTWlTVkNMVTBKbUFEeERxalEyS01EZVc3S25hUE11Qy9HQklhT0hnZUtZU2pYVEJiTUE0R0ExVWREd0VCL3dRRQpBd0lDcERBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUIwR0ExVWREZ1FXQkJTRkZBc0VJK1dGZ0E5Y2t2RC9JbXppCnExdXR5VEFaQmdOVkhSRUVFakFRZ2c1bWNtOXVkQzF3Y205NGVTMWpZVEFLQmdncWhrak9QUVFEQWdOSUFEQkYKQWlBQTVldjUvK0lraFNISkF5cTF0T1dqWkI4dUFqNXZXdUlEem1RWEVyUjV5Z0loQUt3RStnaHJCSFdhTWF1dgphbFRkTkFDcG81emFNd3VodlJXRDNnamttZ3NyCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJzekNDQVZpZ0F3SUJBZ0lVS0VWR3ptQU9CUm9DWG4xQ1FZdGhLSUx3ZTg0d0NnWUlLb1pJemowRUF3SXcKSkRFaU1DQUdBMVVFQXhNWlpuSnZiblF0Y0hKdmVIa3RZMkV0TVRjNU9ESXhOREE1TURBZUZ3MHlOakV5TWpVeApOVFE1TlRCYUZ3MHpOakV5TWpJeE5UVTBOVEJhTUNReElqQWdCZ05WQkFNVEdXWnliMjUwTFhCeWIzaDVMV05oCkxURTNPVGd5TVRRd09UQXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUmVkL1ZFOXFCY3hkbmMKYUkraCtoVnpEUHhFL3NtYWo1TDZYeS9nbnZ3anlmc21ydUZNMy9uNFBQT2pWZHZiS25QRE1YUktwNjFMWk1hNApNOGJEK1JCVm8yZ3daakFPQmdOVkhROEJBZjhFQkFNQ0FxUXdEd1lEVlIwVEFRSC9CQVV3QXdFQi96QWRCZ05WCkhRNEVGZ1FVK3UwdlBLNXdiQU56aFg4dGtMSDlzYVYwUG9Fd0pBWURWUjBSQkIwd0c0SVpabkp2Ym5RdGNISnYKZUhrdFkyRXRNVGM1T0RJeE5EQTVNREFLQmdncWhrak9QUVFEQWdOSkFEQkdBaUVBcFU0cFRIRTI4djFZTjJXUApxNnp4cWtnNFErRG5WR0RkNnhkY1dtWW5EeWNDSVFEQmZNOEIvUklPS292UTNoaDQxdTBpQWlTZHp2dUs2ckswCnpOSmVkaHBxNHc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    front-proxy-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJqakNDQVRTZ0F3SUJBZ0lVQVM4bmFKZ3Z1T1hqSWJCS29pRHFJNzdzWnRBd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakkxTVRVME9UUTVXaGNOTWpjdwpNVEkwTVRVMU5EUTVXakFkTVJzd0dRWURWUVFERXhKbWNtOXVkQzF3Y205NGVTMWpiR2xsYm5Rd1dUQVRCZ2NxCmhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVEhVWXd3QmQ4REJRRzhjNXVPRUxhL04vRGVaeHdiV1drb2dwM3EKakpTVmh3amFobUowN3FRblZBbzVQRmQ0TE5qMnBydnRYWmxqTlNtUGt5aXRsRzRQbzFZd1ZEQU9CZ05WSFE4QgpBZjhFQkFNQ0JhQXdFd1lEVlIwbEJBd3dDZ1lJS3dZQkJRVUhBd0l3REFZRFZSMFRBUUgvQkFJd0FEQWZCZ05WCkhTTUVHREFXZ0JTRkZBc0VJK1dGZ0E5Y2t2RC9JbXppcTF1dHlUQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpQW4KSnI4RXdjM1JiUTV5VUhlUEx4OW9IbTl0Z1laYUtKbFdBT0I2cHZiT3lRSWhBUG0zb2x2Tk9Ea2FKUU5GSkJ6KwozdkhlVzF0aG1sUTRYYlhHUHBnOVBFb2cKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    front-proxy-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUxjUnZmeEVsdDY4azRWWXNjZENCMkJaUC85T1hPY0xjVVdxNVRncGdRcXBvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFeDFHTU1BWGZBd1VCdkhPYmpoQzJ2emZ3M21jY0cxbHBLSUtkNm95VWxZY0kyb1ppZE82awpKMVFLT1R4WGVDelk5cWE3N1YyWll6VXBqNU1vclpSdUR3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    konnectivity-server.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb1JFTkRRVk4xWjBGM1NVSkJaMGxWUzBka1pXeGpXRlZLUVhsQlkxTnRla0pTU20xb2RHRkdiMGh2ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPVkZFMVRrUnNZVVozTUhwT2FrVjVUV3BKZUFwT1ZGVXdUa1JzWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRabm80Uldwd1ZFdzNkak5PYWtacWNrUXdVMkpWV0VOblVWVnhjV3hOVDFWNVMwUnJUakZ5UmtjNVNsWktjRE5vZVRnME1ETUtTU3Q0Tm1ac2JVaHZRa1ZxTWxGTVNYUTFNRFJwZHl0aE9XWkpXVzVNWlUxdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZWRmhhR05vTWpaRmJHbzBkbGhtTVdKVE5sWlZPVlF2TVdSWlozZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVJUVVSQ1JVRnBRbEIxU210c1ZqTlZTMmxEWlU4S1ZIUXlabHBUZDBaVmJHOTVjVU5OWkRFMk1uQXhOM1pLZEVGUVYyMVJTV2ROYVV3MmIwSkxaa05DU1VKUFVqSllVMlk0YVVaS1kwdDVSazFDWVVGTldncFVXVmgyTUdwQlYxSkxZejBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW90TFMwdExVSkZSMGxPSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLVFVsSlFuQnFRME5CVlhsblFYZEpRa0ZuU1ZWWlFsVnNOVnBUYjBseVN5OXFia3B0WlVodlpFRkNVbWg2VEdkM1EyZFpTVXR2V2tsNmFqQkZRWGRKZHdwSlJFVmxUVUozUjBFeFZVVkJlRTFXWVROV2FWcFlTblZhV0ZKc1kza3dlRTU2YXpSTmFrVXdUVVJyZDAxQ05GaEVWRWt5VFZSSmVVNVVSVEZPUkdzeENrMUdiMWhFVkUweVRWUkplVTFxUlRGT1ZGRXhUVVp2ZDBsRVJXVk5RbmRIUVRGVlJVRjRUVlpoTTFacFdsaEtkVnBZVW14amVUQjRUbnByTkUxcVJUQUtUVVJyZDAxR2EzZEZkMWxJUzI5YVNYcHFNRU5CVVZsSlMyOWFTWHBxTUVSQlVXTkVVV2RCUlRjMmN6ZFlUR05EWm1aQkwydFhUM1EwY2xZMlRrczNMd3A1VkZscFZtRXJObVZ3TmtGQ1NYSlpNREJ4TTFsa1IwZDZlVXB3ZEdKb1RYcEVaVlIxVEU0NU1HZG5VVVV4UzAxelMwcGtkM0ZYUW5OVFVTOUdjVTVyQ2sxSFNYZEVaMWxFVmxJd1VFRlJTQzlDUVZGRVFXZExhMDFCT0VkQk1WVmtSWGRGUWk5M1VVWk5RVTFDUVdZNGQwaFJXVVJXVWpCUFFrSlpSVVpFYkUwS2VFRjFaRmcwU1RKaGJXTklkVGRpTmpSdk9HSlFlR0ZIVFVOQlIwRXhWV1JGVVZGYVRVSmxRMFpYZERGWmJWWjVZbTFXTUZwWVRYUk5WR00xVDBSSmVBcE9SRUUxVFVSQlMwSm5aM0ZvYTJwUFVGRlJSRUZuVGtsQlJFSkdRV2xGUVhSaGNHZ3JWbU5hU0M5cWJVRlVjM0ZWZERjd1lXdEVObGR3UVRGVFRVNWtDa0ZHY0M5YVJ6SnlZMk4zUTBsRVpVazBXR1YxWWpKQlZEZEVVM1E1UVZJeE1UVjVhR1pYY1dKeVN6aFZZMWRqUnpKU1RGTklVR0ZQQ2kwdExTMHRSVTVFSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLCiAgICBzZXJ2ZXI6IGh0dHBzOi8vMTI3LjAuMC4xOjY0NDMKICBuYW1lOiBlbGFib3JhdGUKY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IGVsYWJvcmF0ZQogICAgdXNlcjogc3lzdGVtOmtvbm5lY3Rpdml0eS1zZXJ2ZXIKICBuYW1lOiBzeXN0ZW06a29ubmVjdGl2aXR5LXNlcnZlckBlbGFib3JhdGUKY3VycmVudC1jb250ZXh0OiBzeXN0ZW06a29ubmVjdGl2aXR5LXNlcnZlckBlbGFib3JhdGUKa2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IHN5c3RlbTprb25uZWN0aXZpdHktc2VydmVyCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKcmFrTkRRVlJwWjBGM1NVSkJaMGxWWWtNeGEwMXJlRXhqYjBSdVVrRkZXVVZEUjNBclUyZE5PRWxyZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPVkZFMVRrUnNZVVozTUhsT2VrRjRUV3BSZUFwT1ZGVXdUa1JzWVUxRFZYaEpla0ZvUW1kT1ZrSkJUVlJIYms0MVl6TlNiR0pVY0hKaU1qVjFXbGRPTUdGWVduQmtTR3QwWXpKV2VXUnRWbmxOUm10M0NrVjNXVWhMYjFwSmVtb3dRMEZSV1VsTGIxcEplbW93UkVGUlkwUlJaMEZGSzNGUlZpdGpkbU5zVVU5Mk1UQlFOalJGVmtsRGNrVlZhMHRoVERSaVdqRUtiMWxPVUhsTWJFTkdURVEyVjA1SWJVeEJkMk5wVlV0MVozZHJTVk5IWVdGT1pIbDBMemxFVDAwek4weFFabWQzT0hRM1dXZExUbGROUmxGM1JHZFpSQXBXVWpCUVFWRklMMEpCVVVSQloxZG5UVUpOUjBFeFZXUktVVkZOVFVGdlIwTkRjMGRCVVZWR1FuZE5RMDFCZDBkQk1WVmtSWGRGUWk5M1VVTk5RVUYzQ2toM1dVUldVakJxUWtKbmQwWnZRVlZSWVdoamFESTJSV3hxTkhaWVpqRmlVelpXVlRsVUx6RmtXV2QzUTJkWlNVdHZXa2w2YWpCRlFYZEpSRk5CUVhjS1VsRkphRUZQY0hSM01qbEdSaXRoVlhVMFFsZEtZVkJoUkZKdE1HZElZVzVQZUhkMlluQXlhRTFpUVVFME5ubDVRV2xCWjAxUFJVbGtabWRJVjNock9BcEdWV3RLVTJvek9HYzRialpXTTA4MFl6TkNZelZ5VkVOR1l5OXVabWM5UFFvdExTMHRMVVZPUkNCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2c9PQogICAgY2xpZW50LWtleS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJGUXlCUVVrbFdRVlJGSUV0RldTMHRMUzB0Q2sxSVkwTkJVVVZGU1VKeUt6aHlkWGxqWkVob2IyVjJaR0p5Wm1Ock0xaDBRazVDYjIxSWNEZG5RbUZyTWxKQ2MyTmlSVzF2UVc5SFEwTnhSMU5OTkRrS1FYZEZTRzlWVVVSUlowRkZLM0ZSVml0amRtTnNVVTkyTVRCUU5qUkZWa2xEY2tWVmEwdGhURFJpV2pGdldVNVFlVXhzUTBaTVJEWlhUa2h0VEVGM1l3cHBWVXQxWjNkclNWTkhZV0ZPWkhsMEx6bEVUMDB6TjB4UVptZDNPSFEzV1dkQlBUMEtMUzB0TFMxRlRrUWdSVU1nVUZKSlZrRlVSU0JMUlZrdExTMHRMUW89Cg==
    sa.pub: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFVjVwRGQ1cnRJZ0xnVzlrVHp5RHRQUkEvWWtSdwpRTEFnUDl5M054eFNGc2EyMW9MdVNkeitDRnlIVkVNYzVOTFdQQUIvdzVSUWhmaTJIenVUVTExOTVnPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCi0tLS0tQkVHSU4gUFVCTElDIEtFWS0tLS0tCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRUlTdWRsVUVtdFlyL0xoMGF5Nno3TldHc2NrdEsKUGdoeWNId3c1WGZ6SkgxWnRTMEVMUGVGT08xangvNnJSano0U1NHdlBTamVSMHFCakJmOWVKemJFdz09Ci0tLS0tRU5EIFBVQkxJQyBLRVktLS0tLQo=
    scheduler.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb1JFTkRRVk4xWjBGM1NVSkJaMGxWUzBka1pXeGpXRlZLUVhsQlkxTnRla0pTU20xb2RHRkdiMGh2ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPVkZFMVRrUnNZVVozTUhwT2FrVjVUV3BKZUFwT1ZGVXdUa1JzWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRabm80Uldwd1ZFdzNkak5PYWtacWNrUXdVMkpWV0VOblVWVnhjV3hOVDFWNVMwUnJUakZ5UmtjNVNsWktjRE5vZVRnME1ETUtTU3Q0Tm1ac2JVaHZRa1ZxTWxGTVNYUTFNRFJwZHl0aE9XWkpXVzVNWlUxdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZWRmhhR05vTWpaRmJHbzBkbGhtTVdKVE5sWlZPVlF2TVdSWlozZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVJUVVSQ1JVRnBRbEIxU210c1ZqTlZTMmxEWlU4S1ZIUXlabHBUZDBaVmJHOTVjVU5OWkRFMk1uQXhOM1pLZEVGUVYyMVJTV2ROYVV3MmIwSkxaa05DU1VKUFVqSllVMlk0YVVaS1kwdDVSazFDWVVGTldncFVXVmgyTUdwQlYxSkxZejBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW90TFMwdExVSkZSMGxPSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLVFVsSlFuQnFRME5CVlhsblFYZEpRa0ZuU1ZWWlFsVnNOVnBUYjBseVN5OXFia3B0WlVodlpFRkNVbWg2VEdkM1EyZFpTVXR2V2tsNmFqQkZRWGRKZHdwSlJFVmxUVUozUjBFeFZVVkJlRTFXWVROV2FWcFlTblZhV0ZKc1kza3dlRTU2YXpSTmFrVXdUVVJyZDAxQ05GaEVWRWt5VFZSSmVVNVVSVEZPUkdzeENrMUdiMWhFVkUweVRWUkplVTFxUlRGT1ZGRXhUVVp2ZDBsRVJXVk5RbmRIUVRGVlJVRjRUVlpoTTFacFdsaEtkVnBZVW14amVUQjRUbnByTkUxcVJUQUtUVVJyZDAxR2EzZEZkMWxJUzI5YVNYcHFNRU5CVVZsSlMyOWFTWHBxTUVSQlVXTkVVV2RCUlRjMmN6ZFlUR05EWm1aQkwydFhUM1EwY2xZMlRrczNMd3A1VkZscFZtRXJObVZ3TmtGQ1NYSlpNREJ4TTFsa1IwZDZlVXB3ZEdKb1RYcEVaVlIxVEU0NU1HZG5VVVV4UzAxelMwcGtkM0ZYUW5OVFVTOUdjVTVyQ2sxSFNYZEVaMWxFVmxJd1VFRlJTQzlDUVZGRVFXZExhMDFCT0VkQk1WVmtSWGRGUWk5M1VVWk5RVTFDUVdZNGQwaFJXVVJXVWpCUFFrSlpSVVpFYkUwS2VFRjFaRmcwU1RKaGJXTklkVGRpTmpSdk9HSlFlR0ZIVFVOQlIwRXhWV1JGVVZGYVRVSmxRMFpYZERGWmJWWjVZbTFXTUZwWVRYUk5WR00xVDBSSmVBcE9SRUUxVFVSQlMwSm5aM0ZvYTJwUFVGRlJSRUZuVGtsQlJFSkdRV2xGUVhSaGNHZ3JWbU5hU0M5cWJVRlVjM0ZWZERjd1lXdEVObGR3UVRGVFRVNWtDa0ZHY0M5YVJ6SnlZMk4zUTBsRVpVazBXR1YxWWpKQlZEZEVVM1E1UVZJeE1UVjVhR1pYY1dKeVN6aFZZMWRqUnpKU1RGTklVR0ZQQ2kwdExTMHRSVTVFSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLCiAgICBzZXJ2ZXI6IGh0dHBzOi8vMTI3LjAuMC4xOjY0NDMKICBuYW1lOiBlbGFib3JhdGUKY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IGVsYWJvcmF0ZQogICAgdXNlcjogc3lzdGVtOmt1YmUtc2NoZWR1bGVyCiAgbmFtZTogc3lzdGVtOmt1YmUtc2NoZWR1bGVyQGVsYWJvcmF0ZQpjdXJyZW50LWNvbnRleHQ6IHN5c3RlbTprdWJlLXNjaGVkdWxlckBlbGFib3JhdGUKa2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IHN5c3RlbTprdWJlLXNjaGVkdWxlcgogIHVzZXI6CiAgICBjbGllbnQtY2VydGlmaWNhdGUtZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNVSnFSRU5EUVZSUFowRjNTVUpCWjBsVlRYbzVRVGR2UzJsbkwzaGhhblV4TVdKYVRVTlBOMGR2Y3pKQmQwTm5XVWxMYjFwSmVtb3dSVUYzU1hjS1JsUkZWRTFDUlVkQk1WVkZRWGhOUzJFelZtbGFXRXAxV2xoU2JHTjZRV1ZHZHpCNVRtcEZlVTFxVlhoT1ZGRTFUa1JzWVVaM01IbE9la0Y0VFdwUmVBcE9WRlV3VGtSc1lVMURRWGhJYWtGalFtZE9Wa0pCVFZSR1dFNDFZek5TYkdKVWNISmtWMHBzVEZoT2FtRkhWbXRrVjNoc1kycENXazFDVFVkQ2VYRkhDbE5OTkRsQlowVkhRME54UjFOTk5EbEJkMFZJUVRCSlFVSkJiMUZxV1ROalZ6Wk1PVkJMVEhoaVJDOUdhSGhCUzJJMFYxaG9aMHhwVmxob2JHRnpaRWdLY0dOU2NqQjZTbVJZTTNSdmFFWjVRMUpqT1VkcFkzRm9WRlV2WnprclMwaGljVkl2TWxaTE5UVm9WWHBoT0VkcVZtcENWVTFCTkVkQk1WVmtSSGRGUWdvdmQxRkZRWGRKUm05RVFWUkNaMDVXU0ZOVlJVUkVRVXRDWjJkeVFtZEZSa0pSWTBSQmFrRk5RbWRPVmtoU1RVSkJaamhGUVdwQlFVMUNPRWRCTVZWa0NrbDNVVmxOUW1GQlJrVkhiMWhKWkhWb1Nsa3JUREV6T1Zjd2RXeFdVRlV2T1ZoWFNVMUJiMGREUTNGSFUwMDBPVUpCVFVOQk1HTkJUVVZSUTBsRWVpc0tSMUpuU2xSelowaG5XSG94ZWpWU01EZHNhWEZPYzJocFUyaFhUMGg2VkRGWGRFWjRRM2xuY2tGcFFraFFka2d6ZVZKd1Uwa3hhRUoyY1hKUmN6ZExTd3BRTURsclFVcHBNbVJuUjFoVmNGZFNUR0Y1WmtOQlBUMEtMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0KICAgIGNsaWVudC1rZXktZGF0YTogTFMwdExTMUNSVWRKVGlCRlF5QlFVa2xXUVZSRklFdEZXUzB0TFMwdENrMUlZME5CVVVWRlNVOVNUR1VyVG1GSWNURTFjbXN4UkRSRlRXSjFSVU5RTUVoS2RHY3dVbUZGUW01TGFYRnlTVGxLWnpWdlFXOUhRME54UjFOTk5Ea0tRWGRGU0c5VlVVUlJaMEZGUTJoRFRtcGtlR0p2ZGpBNGIzWkdjMUE0VjBoRlFYQjJhRnBsUjBGMVNsWmxSMVp4ZURCbGJIaEhkbFJOYkRGbVpUSnBSUXBZU1VwR2VqQmhTbmx4Ums1VUswUXpORzlrZFhCSUwxcFZjbTV0UmxST2NuZFJQVDBLTFMwdExTMUZUa1FnUlVNZ1VGSkpWa0ZVUlNCTFJWa3RMUzB0TFFvPQo=
  metadata:
    annotations:
      hearth.dev/applied: 4b09d06958b8144fccd45c49
    creationTimestamp: "2026-12-25T15:54:49Z"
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
          f:sa.pub: {}
          f:scheduler.conf: {}
        f:metadata:
          f:annotations:
            f:hearth.dev/applied: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
          f:ownerReferences:
            k:{"uid":"c35d7404-8d77-4ca5-8b46-d5c56a760399"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-25T15:54:50Z"
    name: elaborate-certs
    namespace: test-c9c2ln
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: c35d7404-8d77-4ca5-8b46-d5c56a760399
    resourceVersion: "326"
    uid: 7bbe1874-1f5a-4574-b30e-be1132b08ab5
  type: Opaque
- data:
    authorization.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjFiZXRhMQphdXRob3JpemVyczoKLSBuYW1lOiBub2RlCiAgdHlwZTogTm9kZQotIG5hbWU6IHJiYWMKICB0eXBlOiBSQkFDCmtpbmQ6IEF1dGhvcml6YXRpb25Db25maWd1cmF0aW9uCg==
    egress.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLms4cy5pby92MWJldGExCmVncmVzc1NlbGVjdGlvbnM6Ci0gY29ubmVjdGlvbjoKICAgIHByb3h5UHJvdG9jb2w6IEdSUEMKICAgIHRyYW5zcG9ydDoKICAgICAgdWRzOgogICAgICAgIHVkc05hbWU6IC9ydW4va29ubmVjdGl2aXR5L3NlcnZlci5zb2NrCiAgbmFtZTogY2x1c3RlcgpraW5kOiBFZ3Jlc3NTZWxlY3RvckNvbmZpZ3VyYXRpb24K
    encryption.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjEKa2luZDogRW5jcnlwdGlvbkNvbmZpZ3VyYXRpb24KcmVzb3VyY2VzOgotIHByb3ZpZGVyczoKICAtIHNlY3JldGJveDoKICAgICAga2V5czoKICAgICAgLSBuYW1lOiBrZXkxCiAgICAgICAgc2VjcmV0OiBUcThrWWdMUVQ4djRLY0NVWjBKeWFNOW1rcmRKMHhwNzlrNXYrL1pZWkRnPQogIHJlc291cmNlczoKICAtIHNlY3JldHMK
  metadata:
    annotations:
      hearth.dev/applied: 1e32fb75b29f89b9ef558922
    creationTimestamp: "2026-12-25T15:54:49Z"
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
            k:{"uid":"c35d7404-8d77-4ca5-8b46-d5c56a760399"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-25T15:54:49Z"
    name: elaborate-config
    namespace: test-c9c2ln
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: c35d7404-8d77-4ca5-8b46-d5c56a760399
    resourceVersion: "296"
    uid: 73cd54ad-03e0-4ad2-95f0-d613e2823746
  type: Opaque
- data:
    encryption-key: Tq8kYgLQT8v4KcCUZ0JyaM9mkrdJ0xp79k5v+/ZYZDg=
    token: UEpGVVlGT1o0WlRYREI0WlJNSlJDVENFNE0=
  metadata:
    annotations:
      hearth.dev/initialized: "true"
    creationTimestamp: "2026-12-25T15:54:49Z"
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
      time: "2026-12-25T15:54:49Z"
    name: elaborate-datastore
    namespace: test-c9c2ln
    resourceVersion: "289"
    uid: bbf12301-255d-4703-bf5c-6c9d88d33b26
  type: Opaque
- data:
    bridge.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ5akNDQVhDZ0F3SUJBZ0lVTVMrNVNwYmlUckhYdTN4eXViVjVSRllEWVhNd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakkxTVRVME9UVXdXaGNOTXpZeApNakl5TVRVMU5EVXdXakFrTVNJd0lBWURWUVFERXhsbWNtOXVkQzF3Y205NGVTMWpZUzB4TnprNE1qRTBNRGt3Ck1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRVhuZjFSUGFnWE1YWjNHaVBvZm9WY3d6OFJQN0oKbW8rUytsOHY0Sjc4SThuN0pxN2hUTi81K0R6em8xWGIyeXB6d3pGMFNxZXRTMlRHdURQR3cva1FWYU9CaWpDQgpoekFPQmdOVkhROEJBZjhFQkFNQ0FxUXdEd1lEVlIwVEFRSC9CQVV3QXdFQi96QWRCZ05WSFE0RUZnUVUrdTB2ClBLNXdiQU56aFg4dGtMSDlzYVYwUG9Fd0h3WURWUjBqQkJnd0ZvQVVoUlFMQkNQbGhZQVBYSkx3L3lKczRxdGIKcmNrd0pBWURWUjBSQkIwd0c0SVpabkp2Ym5RdGNISnZlSGt0WTJFdE1UYzVPREl4TkRBNU1EQUtCZ2dxaGtqTwpQUVFEQWdOSUFEQkZBaUVBMUw3SitrZENVNGR3aGNLS1RHbk9QQVdvdjBkQVZ5Qk9SaTVad3Z6WWh2MENJQWJ6CkJjby9nN05iVUdFWW1KeFBxRGVtZWJYWmRkL09wWW5FVVo0Mzg5U24KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    next.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJzekNDQVZpZ0F3SUJBZ0lVS0VWR3ptQU9CUm9DWG4xQ1FZdGhLSUx3ZTg0d0NnWUlLb1pJemowRUF3SXcKSkRFaU1DQUdBMVVFQXhNWlpuSnZiblF0Y0hKdmVIa3RZMkV0TVRjNU9ESXhOREE1TURBZUZ3MHlOakV5TWpVeApOVFE1TlRCYUZ3MHpOakV5TWpJeE5UVTBOVEJhTUNReElqQWdCZ05WQkFNVEdXWnliMjUwTFhCeWIzaDVMV05oCkxURTNPVGd5TVRRd09UQXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUmVkL1ZFOXFCY3hkbmMKYUkraCtoVnpEUHhFL3NtYWo1TDZYeS9nbnZ3anlmc21ydUZNMy9uNFBQT2pWZHZiS25QRE1YUktwNjFMWk1hNApNOGJEK1JCVm8yZ3daakFPQmdOVkhROEJBZjhFQkFNQ0FxUXdEd1lEVlIwVEFRSC9CQVV3QXdFQi96QWRCZ05WCkhRNEVGZ1FVK3UwdlBLNXdiQU56aFg4dGtMSDlzYVYwUG9Fd0pBWURWUjBSQkIwd0c0SVpabkp2Ym5RdGNISnYKZUhrdFkyRXRNVGM1T0RJeE5EQTVNREFLQmdncWhrak9QUVFEQWdOSkFEQkdBaUVBcFU0cFRIRTI4djFZTjJXUApxNnp4cWtnNFErRG5WR0RkNnhkY1dtWW5EeWNDSVFEQmZNOEIvUklPS292UTNoaDQxdTBpQWlTZHp2dUs2ckswCnpOSmVkaHBxNHc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    next.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU1xWEFURlJBMnMxQ200elhORGl4cUtkUmp6dmR1UXhHSG9zUm9GNUFnbTFvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFWG5mMVJQYWdYTVhaM0dpUG9mb1Zjd3o4UlA3Sm1vK1MrbDh2NEo3OEk4bjdKcTdoVE4vNQorRHp6bzFYYjJ5cHp3ekYwU3FldFMyVEd1RFBHdy9rUVZRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrVENDQVRlZ0F3SUJBZ0lVY25kdzJqcDJ4SFYzZW53WTBOL0xHclNwQmNzd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakkxTVRVME9UUTVXaGNOTXpZeApNakl5TVRVMU5EUTVXakFaTVJjd0ZRWURWUVFERXc1bWNtOXVkQzF3Y205NGVTMWpZVEJaTUJNR0J5cUdTTTQ5CkFnRUdDQ3FHU000OUF3RUhBMElBQkRaNVdBelB0dVU3ZTVJZCtJY1lNNWwxUmxBNUQxNFBTb3RIME9ueFZGek8KTWlTVkNMVTBKbUFEeERxalEyS01EZVc3S25hUE11Qy9HQklhT0hnZUtZU2pYVEJiTUE0R0ExVWREd0VCL3dRRQpBd0lDcERBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUIwR0ExVWREZ1FXQkJTRkZBc0VJK1dGZ0E5Y2t2RC9JbXppCnExdXR5VEFaQmdOVkhSRUVFakFRZ2c1bWNtOXVkQzF3Y205NGVTMWpZVEFLQmdncWhrak9QUVFEQWdOSUFEQkYKQWlBQTVldjUvK0lraFNISkF5cTF0T1dqWkI4dUFqNXZXdUlEem1RWEVyUjV5Z0loQUt3RStnaHJCSFdhTWF1dgphbFRkTkFDcG81emFNd3VodlJXRDNnamttZ3NyCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUJZMzJEeHpMSmRERFJ1Z3lHU3Rka0RuOHBKYWg0Sm9RMm1XSmNhcUhtMXpvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFTm5sWURNKzI1VHQ3a2gzNGh4Z3ptWFZHVURrUFhnOUtpMGZRNmZGVVhNNHlKSlVJdFRRbQpZQVBFT3FORFlvd041YnNxZG84eTRMOFlFaG80ZUI0cGhBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    annotations:
      hearth.dev/rotation-id: "2"
      hearth.dev/rotation-stage: TrustingBoth
    creationTimestamp: "2026-12-25T15:54:49Z"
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
      time: "2026-12-25T15:54:50Z"
    name: elaborate-proxy
    namespace: test-c9c2ln
    resourceVersion: "319"
    uid: e31badc3-4903-4dfb-9b54-0c550a5c336f
  type: Opaque
- data:
    next.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFSVN1ZGxVRW10WXIvTGgwYXk2ejdOV0dzY2t0SwpQZ2h5Y0h3dzVYZnpKSDFadFMwRUxQZUZPTzFqeC82clJqejRTU0d2UFNqZVIwcUJqQmY5ZUp6YkV3PT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
    next.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUx3Qi9WYXlWak52WG1oWmlscUNhZlpnaW5mcnpYNGJ4WElMaWRiL0VlWHZvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFSVN1ZGxVRW10WXIvTGgwYXk2ejdOV0dzY2t0S1BnaHljSHd3NVhmekpIMVp0UzBFTFBlRgpPTzFqeC82clJqejRTU0d2UFNqZVIwcUJqQmY5ZUp6YkV3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    tls.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFVjVwRGQ1cnRJZ0xnVzlrVHp5RHRQUkEvWWtSdwpRTEFnUDl5M054eFNGc2EyMW9MdVNkeitDRnlIVkVNYzVOTFdQQUIvdzVSUWhmaTJIenVUVTExOTVnPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUI4cHpTdXQxTE5COFhGQi93TUFwZ3V4eU1mMFZSdTVJYmRsTHJoMzBXREhvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFVjVwRGQ1cnRJZ0xnVzlrVHp5RHRQUkEvWWtSd1FMQWdQOXkzTnh4U0ZzYTIxb0x1U2R6KwpDRnlIVkVNYzVOTFdQQUIvdzVSUWhmaTJIenVUVTExOTVnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    annotations:
      hearth.dev/rotation-id: "2"
      hearth.dev/rotation-stage: TrustingBoth
    creationTimestamp: "2026-12-25T15:54:49Z"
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
      time: "2026-12-25T15:54:50Z"
    name: elaborate-sa
    namespace: test-c9c2ln
    resourceVersion: "320"
    uid: 06c5c506-1e46-4480-88ef-0496fb80e08d
  type: Opaque
service:
  metadata:
    annotations:
      hearth.dev/applied: 9ecb52eba4ba2bec2eb5519d
    creationTimestamp: "2026-12-25T15:54:49Z"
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
            k:{"uid":"c35d7404-8d77-4ca5-8b46-d5c56a760399"}: {}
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
      time: "2026-12-25T15:54:49Z"
    name: elaborate
    namespace: test-c9c2ln
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: c35d7404-8d77-4ca5-8b46-d5c56a760399
    resourceVersion: "283"
    uid: 5e539e45-dd8d-433e-8bd6-86a63553178a
  spec:
    clusterIP: 127.58.112.81
    clusterIPs:
    - 127.58.112.81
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
    creationTimestamp: "2026-12-25T15:54:49Z"
    finalizers:
    - hearth.dev/finalizer
    generation: 2
    managedFields:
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
      time: "2026-12-25T15:54:49Z"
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
      time: "2026-12-25T15:54:50Z"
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
          f:upToDateReplicas: {}
      manager: hearth
      operation: Update
      subresource: status
      time: "2026-12-25T15:54:50Z"
    name: elaborate
    namespace: test-c9c2ln
    resourceVersion: "329"
    uid: c35d7404-8d77-4ca5-8b46-d5c56a760399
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
      name: test-c9c2ln-l7b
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
      fingerprint: sha256:ccd4733bb2e331ff8c46c894c795d41393ee96fd7d1e2d4ca973685bdaa071d0
      observedGeneration: 2
      unprovenSince: "2026-12-25T15:54:49.000000Z"
    availableReplicas: 0
    certificates:
      caRotation:
        id: "2"
        message: The control plane is learning to trust both CAs. Workers need to
          do nothing yet.
        stage: TrustingBoth
      nextExpiry: "2027-01-24T15:54:49Z"
      nextRenewal: "2027-01-13T11:19:16Z"
      serviceAccountKeyRotation:
        id: "2"
        message: The control plane is learning to trust both keys. Workers need to
          do nothing yet.
        stage: TrustingBoth
    conditions:
    - lastTransitionTime: "2026-12-25T15:54:49Z"
      message: 'BootstrapReady: no replica is ready; RolledOut says why'
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T15:54:49Z"
      message: 'RolledOut: pods with the current template are starting'
      observedGeneration: 2
      reason: RollingOut
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-25T15:54:49Z"
      message: ""
      observedGeneration: 1
      reason: NotRollingOut
      status: "False"
      type: RollingOut
    - lastTransitionTime: "2026-12-25T15:54:49Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingDown
      status: "False"
      type: ScalingDown
    - lastTransitionTime: "2026-12-25T15:54:50Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingUp
      status: "False"
      type: ScalingUp
    - lastTransitionTime: "2026-12-25T15:54:49Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: AddonsReady
    - lastTransitionTime: "2026-12-25T15:54:49Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: AdminKubeconfigReady
    - lastTransitionTime: "2026-12-25T15:54:49Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: AuthWebhooksReady
    - lastTransitionTime: "2026-12-25T15:54:49Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: BootstrapReady
    - lastTransitionTime: "2026-12-25T15:54:49Z"
      message: every certificate is valid and matches the spec
      observedGeneration: 2
      reason: Issued
      status: "True"
      type: CertificatesReady
    - lastTransitionTime: "2026-12-25T15:54:49Z"
      message: the tenant has its own user and prefix in the DataStore test-c9c2ln-l7b
      observedGeneration: 2
      reason: Provisioned
      status: "True"
      type: DataStoreReady
    - lastTransitionTime: "2026-12-25T15:54:49Z"
      message: pods with the current template are starting
      observedGeneration: 2
      reason: RollingOut
      status: "False"
      type: RolledOut
    - lastTransitionTime: "2026-12-25T15:54:49Z"
      message: ""
      observedGeneration: 2
      reason: NotPaused
      status: "False"
      type: Paused
    endpoint:
      host: 127.58.112.81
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
      id: t87891db2149e6457018879f61a10e2d
    upToDateReplicas: 2
