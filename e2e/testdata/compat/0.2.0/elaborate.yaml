# Recorded by make compat-fixtures. Its keys were made for this file, and guard nothing.
dataStoreUID: 21efd301-c820-4340-933c-66d979906ff7
deployment:
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "2"
      hearth.dev/applied: cd2dc726d8d07dd308cd40b4
    creationTimestamp: "2026-12-29T14:22:34Z"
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
            k:{"uid":"0781912e-cfdc-429f-aef1-24352d43c357"}: {}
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
                  f:lifecycle:
                    f:preStop:
                      f:sleep:
                        f:seconds: {}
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
      time: "2026-12-29T14:22:34Z"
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
      time: "2026-12-29T14:22:35Z"
    name: elaborate
    namespace: test-7nh69m
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: 0781912e-cfdc-429f-aef1-24352d43c357
    resourceVersion: "384"
    uid: b47ef9cc-0bf4-424e-9126-29ea6ebddf3c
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
          hearth.dev/certificates-checksum: a3091635b9b703d5b05de701841e410e
          hearth.dev/config-checksum: e2d20cf55ea84d2d7f966f5e4ce2daee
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
          - --etcd-servers=https://127.234.164.1:2379
          - --etcd-prefix=/t69feb3dc2f898769a150090ef38e614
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
          - --keepalive-time=60s
          image: registry.k8s.io/kas-network-proxy/proxy-server:v0.36.0
          imagePullPolicy: IfNotPresent
          lifecycle:
            preStop:
              sleep:
                seconds: 10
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
    - lastTransitionTime: "2026-12-29T14:22:34Z"
      lastUpdateTime: "2026-12-29T14:22:34Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T14:22:34Z"
      lastUpdateTime: "2026-12-29T14:22:35Z"
      message: ReplicaSet "elaborate-786cbfb988" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 2
    replicas: 3
    terminatingReplicas: 0
    unavailableReplicas: 3
    updatedReplicas: 1
etcd:
  /t69feb3dc2f898769a150090ef38e614/_hearth/claims/0781912e-cfdc-429f-aef1-24352d43c357: '{"namespace":"test-7nh69m","name":"elaborate","dataStoreUID":"21efd301-c820-4340-933c-66d979906ff7"}'
  /t69feb3dc2f898769a150090ef38e614/_hearth/marker: '{"network":{"serviceCIDRs":["10.100.0.0/16","fd00:1::/108"],"podCIDRs":["10.200.0.0/16","fd00:2::/56"],"clusterDomain":"example.test"}}'
etcdEndpoint: https://127.234.164.1:2379
secrets:
- data:
    spec.json: eyJzcGVjIjp7InZlcnNpb24iOiJ2MS4zNC4zIiwibmV0d29yayI6eyJzZXJ2aWNlQ0lEUnMiOlsiMTAuMTAwLjAuMC8xNiIsImZkMDA6MTo6LzEwOCJdLCJwb2RDSURScyI6WyIxMC4yMDAuMC4wLzE2IiwiZmQwMDoyOjovNTYiXSwiY2x1c3RlckRvbWFpbiI6ImV4YW1wbGUudGVzdCJ9LCJjZXJ0aWZpY2F0ZXMiOnsiZXh0cmFTQU5zIjpbImFwaS5leGFtcGxlLmNvbSIsIjE5Mi4wLjIuMSJdfSwiYXBpU2VydmVyIjp7ImV4dHJhQXJncyI6W3sibmFtZSI6InYiLCJ2YWx1ZSI6IjIifV0sInJlc291cmNlcyI6eyJsaW1pdHMiOnsibWVtb3J5IjoiMUdpIn19fSwicG9kIjp7ImxhYmVscyI6eyJ0ZWFtIjoiYmx1ZSJ9fSwiYWRkb25zIjp7Imtvbm5lY3Rpdml0eSI6eyJlbmFibGVkIjp0cnVlfX19fQ==
  metadata:
    annotations:
      hearth.dev/applied: ecebd2abd01ace4333d09efb
    creationTimestamp: "2026-12-29T14:22:34Z"
    labels:
      app.kubernetes.io/managed-by: hearth
      hearth.dev/tenant: elaborate
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:spec.json: {}
        f:metadata:
          f:annotations:
            f:hearth.dev/applied: {}
          f:labels:
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
          f:ownerReferences:
            k:{"uid":"0781912e-cfdc-429f-aef1-24352d43c357"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-29T14:22:34Z"
    name: elaborate-accepted-spec
    namespace: test-7nh69m
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: 0781912e-cfdc-429f-aef1-24352d43c357
    resourceVersion: "336"
    uid: f7947c48-adaf-4107-b781-15ac81d60bca
  type: Opaque
- data:
    admin.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb1JFTkRRVk4xWjBGM1NVSkJaMGxWV1dWUGREbDBVRFk0VTFGNmFGZHRaSHBXTjJwcVJ6aHNUVWxGZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPUkVVelRYcFNZVVozTUhwT2FrVjVUV3BaZUFwT1JFbDVUWHBTWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlJabW8xV0dOcVoyYzBUbVk0ZUc5UlUwMUNTM3BaUXpKTU1teG9NRFphZDJwSFZqWkJTbTVvVUZsUmQxZG1lVmM1VTJsMWNFWUtkREJtYzFoVllWRmxTbXBtTm10MlNIUmlkbTFqVGpKcEwwd3dXRzlRTVZwdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZWZzFXbUVyZDNoUFZsZFRhRkY0YTA1blVuTnVSM2xtYmpSSFZYZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVJUVVSQ1JVRnBRVVEzTW1WeEsya3JZV1pFY1VJS1oydG5SRUV5U0ZKVlRuVkxkV2hXTHk5VFV6Z3liVEl6VjJjME1ISjNTV2RSTkdkMldWZGxTbXhqVVVJMU4xSnBSMEkzZFdoV1ozWmhMemh0ZHpReVFRcEJlVmQxYlhRdmRuUmFaejBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW90TFMwdExVSkZSMGxPSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLVFVsSlFuQlVRME5CVlhsblFYZEpRa0ZuU1ZWbFoyRkdkRkJvVkV3NFVuVTBMek5aWlZGVGIxVk5jVXBrT0VGM1EyZFpTVXR2V2tsNmFqQkZRWGRKZHdwSlJFVmxUVUozUjBFeFZVVkJlRTFXWVROV2FWcFlTblZhV0ZKc1kza3dlRTU2YXpST1ZGVXdUVlJWTUUxQ05GaEVWRWt5VFZSSmVVOVVSVEJOVkdONkNrNUdiMWhFVkUweVRWUkplVTVxUlRCTmFrbDZUa1p2ZDBsRVJXVk5RbmRIUVRGVlJVRjRUVlpoTTFacFdsaEtkVnBZVW14amVUQjRUbnByTkU1VVZUQUtUVlJWTUUxR2EzZEZkMWxJUzI5YVNYcHFNRU5CVVZsSlMyOWFTWHBxTUVSQlVXTkVVV2RCUldGd2VGZFhRemtyYjBsaFMwTnJVRGxTZVVWMmNteG5UUW81ZUhKdlNtaHFVWEJZSzI4eFVIbzNjMjA1UjFCQmNscGpRamhVVWpod2NsVXJMek5SY2pGMUx6TXlSSFZ1WmpadldWZGljbEpXUWxaeFUzZENjVTVyQ2sxSFNYZEVaMWxFVmxJd1VFRlJTQzlDUVZGRVFXZExhMDFCT0VkQk1WVmtSWGRGUWk5M1VVWk5RVTFDUVdZNGQwaFJXVVJXVWpCUFFrSlpSVVpIUlVRS1JGSXlUMjF4UkhwbWRVeGtMMXB6VlZkU05IcG5lVkZ6VFVOQlIwRXhWV1JGVVZGYVRVSmxRMFpYZERGWmJWWjVZbTFXTUZwWVRYUk5WR00xVDBSVk1RcE9SRVV4VGtSQlMwSm5aM0ZvYTJwUFVGRlJSRUZuVGtoQlJFSkZRV2xDVTJwSlpTdHVhV2hLVkhWVUszVlRiVXhxWjJoRWIyVm1ZWEZKYnpKQlJYRXZDa2xOV2tnMk9HODVjWGRKWjFwTWEyeExkbTB4YUhSVk1WVlhZemtyTkdac2JHaEdVMkY1UWtsSlRUbGliRGRuWm5OVWVtUkZWazA5Q2kwdExTMHRSVTVFSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLCiAgICBzZXJ2ZXI6IGh0dHBzOi8vMTI3LjIzNC4xNjIuOTE6NjQ0MwogIG5hbWU6IGVsYWJvcmF0ZQpjb250ZXh0czoKLSBjb250ZXh0OgogICAgY2x1c3RlcjogZWxhYm9yYXRlCiAgICB1c2VyOiBrdWJlcm5ldGVzLWFkbWluQGVsYWJvcmF0ZQogIG5hbWU6IGt1YmVybmV0ZXMtYWRtaW5AZWxhYm9yYXRlCmN1cnJlbnQtY29udGV4dDoga3ViZXJuZXRlcy1hZG1pbkBlbGFib3JhdGUKa2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IGt1YmVybmV0ZXMtYWRtaW5AZWxhYm9yYXRlCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKeFZFTkRRVlVyWjBGM1NVSkJaMGxWUVd3NWVtSklVRTh2Y21sMk1HTnZOblJCTUU1elZFbGFSVzFOZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPUkVVelRYcFNZVVozTUhsT2VrRjRUV3BuZUFwT1JFbDVUWHBTWVUxRWQzaElla0ZrUW1kT1ZrSkJiMVJHYlhReFdXMVdhRnBITURaWk1uZ3hZek5TYkdOcE1XaGFSekZ3WW01TmVFZFVRVmhDWjA1V0NrSkJUVlJGUjNReFdXMVdlV0p0VmpCYVdFMTBXVmRTZEdGWE5IZFhWRUZVUW1kamNXaHJhazlRVVVsQ1FtZG5jV2hyYWs5UVVVMUNRbmRPUTBGQlVYZ0thbXR1UkZOYVUzaEJTbmhPZVZaVFNscGxRazlCTDBrelRGaDRTMjFTVUdkNVFtTnRWRVJ4WjBOQk4yTnNiRXMzVDB4MGNFVXJUbG8xV0Vwd2R6Qm9Od3BKTDBkRGVWRkZaWFZEVkVwUmNESXlURVJIYVc4eFdYZFdSRUZQUW1kT1ZraFJPRUpCWmpoRlFrRk5RMEpoUVhkRmQxbEVWbEl3YkVKQmQzZERaMWxKQ2t0M1dVSkNVVlZJUVhkSmQwUkJXVVJXVWpCVVFWRklMMEpCU1hkQlJFRm1RbWRPVmtoVFRVVkhSRUZYWjBKU1pteHNjamRFUlRWV1drdEdSRWRSTWtJS1IzbGpZa29yWm1kYVZFRkxRbWRuY1docmFrOVFVVkZFUVdkT1NVRkVRa1pCYVVKVVdreFBORWRISzBOUGJGVmtOSFJaZDNCWFIzWjRPV2hCYmpKdEt3bzFRa2RhY3pOU1FVNW5hakF4UVVsb1FWQm1aWGh0TVhKaVowb3pNalJHYmtSWVoyZzBibEV5UWk5WlQxSkVXVk4wYzJZeFdYZ3ZTbmd2ZFZvS0xTMHRMUzFGVGtRZ1EwVlNWRWxHU1VOQlZFVXRMUzB0TFFvPQogICAgY2xpZW50LWtleS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJGUXlCUVVrbFdRVlJGSUV0RldTMHRMUzB0Q2sxSVkwTkJVVVZGU1V3eGJVVmlVV3AyUkdGSVJFMDRabVZDY0VJMWRUSkhXak5LYWsxUmNuVjFVR2hLTm1SRlVIVktlRGh2UVc5SFEwTnhSMU5OTkRrS1FYZEZTRzlWVVVSUlowRkZUVmsxU25jd2JWVnpVVU5qVkdOc1ZXbFhXR2RVWjFCNVRua3hPRk53YTFRMFRXZFlTbXQzTm05QlowOHpTbHBUZFhwcE53cGhVbEJxVjJWV2VXRmpUa2xsZVZCNFozTnJRa2h5WjJ0NVZVdGtkR2wzZUc5blBUMEtMUzB0TFMxRlRrUWdSVU1nVUZKSlZrRlVSU0JMUlZrdExTMHRMUW89Cg==
    admin.svc: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb1JFTkRRVk4xWjBGM1NVSkJaMGxWV1dWUGREbDBVRFk0VTFGNmFGZHRaSHBXTjJwcVJ6aHNUVWxGZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPUkVVelRYcFNZVVozTUhwT2FrVjVUV3BaZUFwT1JFbDVUWHBTWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlJabW8xV0dOcVoyYzBUbVk0ZUc5UlUwMUNTM3BaUXpKTU1teG9NRFphZDJwSFZqWkJTbTVvVUZsUmQxZG1lVmM1VTJsMWNFWUtkREJtYzFoVllWRmxTbXBtTm10MlNIUmlkbTFqVGpKcEwwd3dXRzlRTVZwdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZWZzFXbUVyZDNoUFZsZFRhRkY0YTA1blVuTnVSM2xtYmpSSFZYZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVJUVVSQ1JVRnBRVVEzTW1WeEsya3JZV1pFY1VJS1oydG5SRUV5U0ZKVlRuVkxkV2hXTHk5VFV6Z3liVEl6VjJjME1ISjNTV2RSTkdkMldWZGxTbXhqVVVJMU4xSnBSMEkzZFdoV1ozWmhMemh0ZHpReVFRcEJlVmQxYlhRdmRuUmFaejBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW90TFMwdExVSkZSMGxPSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLVFVsSlFuQlVRME5CVlhsblFYZEpRa0ZuU1ZWbFoyRkdkRkJvVkV3NFVuVTBMek5aWlZGVGIxVk5jVXBrT0VGM1EyZFpTVXR2V2tsNmFqQkZRWGRKZHdwSlJFVmxUVUozUjBFeFZVVkJlRTFXWVROV2FWcFlTblZhV0ZKc1kza3dlRTU2YXpST1ZGVXdUVlJWTUUxQ05GaEVWRWt5VFZSSmVVOVVSVEJOVkdONkNrNUdiMWhFVkUweVRWUkplVTVxUlRCTmFrbDZUa1p2ZDBsRVJXVk5RbmRIUVRGVlJVRjRUVlpoTTFacFdsaEtkVnBZVW14amVUQjRUbnByTkU1VVZUQUtUVlJWTUUxR2EzZEZkMWxJUzI5YVNYcHFNRU5CVVZsSlMyOWFTWHBxTUVSQlVXTkVVV2RCUldGd2VGZFhRemtyYjBsaFMwTnJVRGxTZVVWMmNteG5UUW81ZUhKdlNtaHFVWEJZSzI4eFVIbzNjMjA1UjFCQmNscGpRamhVVWpod2NsVXJMek5SY2pGMUx6TXlSSFZ1WmpadldWZGljbEpXUWxaeFUzZENjVTVyQ2sxSFNYZEVaMWxFVmxJd1VFRlJTQzlDUVZGRVFXZExhMDFCT0VkQk1WVmtSWGRGUWk5M1VVWk5RVTFDUVdZNGQwaFJXVVJXVWpCUFFrSlpSVVpIUlVRS1JGSXlUMjF4UkhwbWRVeGtMMXB6VlZkU05IcG5lVkZ6VFVOQlIwRXhWV1JGVVZGYVRVSmxRMFpYZERGWmJWWjVZbTFXTUZwWVRYUk5WR00xVDBSVk1RcE9SRVV4VGtSQlMwSm5aM0ZvYTJwUFVGRlJSRUZuVGtoQlJFSkZRV2xDVTJwSlpTdHVhV2hLVkhWVUszVlRiVXhxWjJoRWIyVm1ZWEZKYnpKQlJYRXZDa2xOV2tnMk9HODVjWGRKWjFwTWEyeExkbTB4YUhSVk1WVlhZemtyTkdac2JHaEdVMkY1UWtsSlRUbGliRGRuWm5OVWVtUkZWazA5Q2kwdExTMHRSVTVFSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLCiAgICBzZXJ2ZXI6IGh0dHBzOi8vZWxhYm9yYXRlLnRlc3QtN25oNjltLnN2Yzo2NDQzCiAgbmFtZTogZWxhYm9yYXRlCmNvbnRleHRzOgotIGNvbnRleHQ6CiAgICBjbHVzdGVyOiBlbGFib3JhdGUKICAgIHVzZXI6IGt1YmVybmV0ZXMtYWRtaW5AZWxhYm9yYXRlCiAgbmFtZToga3ViZXJuZXRlcy1hZG1pbkBlbGFib3JhdGUKY3VycmVudC1jb250ZXh0OiBrdWJlcm5ldGVzLWFkbWluQGVsYWJvcmF0ZQpraW5kOiBDb25maWcKdXNlcnM6Ci0gbmFtZToga3ViZXJuZXRlcy1hZG1pbkBlbGFib3JhdGUKICB1c2VyOgogICAgY2xpZW50LWNlcnRpZmljYXRlLWRhdGE6IExTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp4VkVORFFWVXJaMEYzU1VKQlowbFZRV3c1ZW1KSVVFOHZjbWwyTUdOdk5uUkJNRTV6VkVsYVJXMU5kME5uV1VsTGIxcEplbW93UlVGM1NYY0tSbFJGVkUxQ1JVZEJNVlZGUVhoTlMyRXpWbWxhV0VwMVdsaFNiR042UVdWR2R6QjVUbXBGZVUxcWEzaE9SRVV6VFhwU1lVWjNNSGxPZWtGNFRXcG5lQXBPUkVsNVRYcFNZVTFFZDNoSWVrRmtRbWRPVmtKQmIxUkdiWFF4V1cxV2FGcEhNRFpaTW5neFl6TlNiR05wTVdoYVJ6RndZbTVOZUVkVVFWaENaMDVXQ2tKQlRWUkZSM1F4V1cxV2VXSnRWakJhV0UxMFdWZFNkR0ZYTkhkWFZFRlVRbWRqY1docmFrOVFVVWxDUW1kbmNXaHJhazlRVVUxQ1FuZE9RMEZCVVhnS2FtdHVSRk5hVTNoQlNuaE9lVlpUU2xwbFFrOUJMMGt6VEZoNFMyMVNVR2Q1UW1OdFZFUnhaME5CTjJOc2JFczNUMHgwY0VVclRsbzFXRXB3ZHpCb053cEpMMGREZVZGRlpYVkRWRXBSY0RJeVRFUkhhVzh4V1hkV1JFRlBRbWRPVmtoUk9FSkJaamhGUWtGTlEwSmhRWGRGZDFsRVZsSXdiRUpCZDNkRFoxbEpDa3QzV1VKQ1VWVklRWGRKZDBSQldVUldVakJVUVZGSUwwSkJTWGRCUkVGbVFtZE9Wa2hUVFVWSFJFRlhaMEpTWm14c2NqZEVSVFZXV2t0R1JFZFJNa0lLUjNsallrb3JabWRhVkVGTFFtZG5jV2hyYWs5UVVWRkVRV2RPU1VGRVFrWkJhVUpVV2t4UE5FZEhLME5QYkZWa05IUlpkM0JYUjNaNE9XaEJiakp0S3dvMVFrZGFjek5TUVU1bmFqQXhRVWxvUVZCbVpYaHRNWEppWjBvek1qUkdia1JZWjJnMGJsRXlRaTlaVDFKRVdWTjBjMll4V1hndlNuZ3ZkVm9LTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89CiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVXd4YlVWaVVXcDJSR0ZJUkUwNFptVkNjRUkxZFRKSFdqTkthazFSY25WMVVHaEtObVJGVUhWS2VEaHZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRlRWazFTbmN3YlZWelVVTmpWR05zVldsWFdHZFVaMUI1VG5reE9GTndhMVEwVFdkWVNtdDNObTlCWjA4elNscFRkWHBwTndwaFVsQnFWMlZXZVdGalRrbGxlVkI0WjNOclFraHlaMnQ1VlV0a2RHbDNlRzluUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
  metadata:
    annotations:
      hearth.dev/applied: c14268d771af1997751f2a98
    creationTimestamp: "2026-12-29T14:22:34Z"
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
            k:{"uid":"0781912e-cfdc-429f-aef1-24352d43c357"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-29T14:22:34Z"
    name: elaborate-admin-kubeconfig
    namespace: test-7nh69m
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: 0781912e-cfdc-429f-aef1-24352d43c357
    resourceVersion: "371"
    uid: 41ded4be-d37e-4fb3-9d9b-dbcb795795f1
  type: Opaque
- data:
    bridge.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ2akNDQVdTZ0F3SUJBZ0lVTm9UYWE2NnpkMjY3NGsrbG1ZN3hjZFZZRDRVd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOREUzTXpSYUZ3MHpOakV5TWpZeApOREl5TXpSYU1DQXhIakFjQmdOVkJBTVRGV3QxWW1WeWJtVjBaWE10TVRjNU9EVTFOREUxTkRCWk1CTUdCeXFHClNNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJHcWNWbGd2ZnFDR2lncEQvVWNoTDY1WURQY2E2Q1lZMEtWL3FOVDgKKzdKdlJqd0syWEFmRTBmS2ExUHY5MEs5YnY5OWc3cDMrcUdGbTYwVlFWYWtzQWFqZ1lZd2dZTXdEZ1lEVlIwUApBUUgvQkFRREFnS2tNQThHQTFVZEV3RUIvd1FGTUFNQkFmOHdIUVlEVlIwT0JCWUVGR0VERFIyT21xRHpmdUxkCi9ac1VXUjR6Z3lRc01COEdBMVVkSXdRWU1CYUFGRitXV3ZzTVRsVmtvVU1aRFlFYkp4c241K0JsTUNBR0ExVWQKRVFRWk1CZUNGV3QxWW1WeWJtVjBaWE10TVRjNU9EVTFOREUxTkRBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlFQQpwYkVyeTR2TTBJM1pDNjJWZDl1NE0xQWtnMWVyam1vU1RKVVBMYU5DL1FzQ0lFbEVzaDJNM1JwTEFtN0Vha2dZCko4Tnk0V2hqMnBjNXpaWnZXVEZzL2xLYwotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    next.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwVENDQVV5Z0F3SUJBZ0lVZWdhRnRQaFRMOFJ1NC8zWWVRU29VTXFKZDhBd0NnWUlLb1pJemowRUF3SXcKSURFZU1Cd0dBMVVFQXhNVmEzVmlaWEp1WlhSbGN5MHhOems0TlRVME1UVTBNQjRYRFRJMk1USXlPVEUwTVRjegpORm9YRFRNMk1USXlOakUwTWpJek5Gb3dJREVlTUJ3R0ExVUVBeE1WYTNWaVpYSnVaWFJsY3kweE56azROVFUwCk1UVTBNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVhcHhXV0M5K29JYUtDa1A5UnlFdnJsZ00KOXhyb0poalFwWCtvMVB6N3NtOUdQQXJaY0I4VFI4cHJVKy8zUXIxdS8zMkR1bmY2b1lXYnJSVkJWcVN3QnFOawpNR0l3RGdZRFZSMFBBUUgvQkFRREFnS2tNQThHQTFVZEV3RUIvd1FGTUFNQkFmOHdIUVlEVlIwT0JCWUVGR0VECkRSMk9tcUR6ZnVMZC9ac1VXUjR6Z3lRc01DQUdBMVVkRVFRWk1CZUNGV3QxWW1WeWJtVjBaWE10TVRjNU9EVTEKTkRFMU5EQUtCZ2dxaGtqT1BRUURBZ05IQURCRUFpQlNqSWUrbmloSlR1VCt1U21MamdoRG9lZmFxSW8yQUVxLwpJTVpINjhvOXF3SWdaTGtsS3ZtMWh0VTFVV2M5KzRmbGxoRlNheUJJSU05Ymw3Z2ZzVHpkRVZNPQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    next.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU1acGR1bElPN3FBNGpVSldlRkdyRWNRNGpLTGl5UWxZYTVZT1RyTmhUL2VvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFYXB4V1dDOStvSWFLQ2tQOVJ5RXZybGdNOXhyb0poalFwWCtvMVB6N3NtOUdQQXJaY0I4VApSOHByVSsvM1FyMXUvMzJEdW5mNm9ZV2JyUlZCVnFTd0JnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoRENDQVN1Z0F3SUJBZ0lVWWVPdDl0UDY4U1F6aFdtZHpWN2pqRzhsTUlFd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOREUzTXpSYUZ3MHpOakV5TWpZeApOREl5TXpSYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRZmo1WGNqZ2c0TmY4eG9RU01CS3pZQzJMMmxoMDZad2pHVjZBSm5oUFlRd1dmeVc5U2l1cEYKdDBmc1hVYVFlSmpmNmt2SHRidm1jTjJpL0wwWG9QMVpvMWt3VnpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVVg1WmErd3hPVldTaFF4a05nUnNuR3lmbjRHVXdGUVlEClZSMFJCQTR3RElJS2EzVmlaWEp1WlhSbGN6QUtCZ2dxaGtqT1BRUURBZ05IQURCRUFpQUQ3MmVxK2krYWZEcUIKZ2tnREEySFJVTnVLdWhWLy9TUzgybTIzV2c0MHJ3SWdRNGd2WVdlSmxjUUI1N1JpR0I3dWhWZ3ZhLzhtdzQyQQpBeVd1bXQvdnRaZz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUlacnpLSEJPUk9xQnNpZ29LVExrTEIyM1BzM29UeWhUZ3Fkek9qOXpHRS9vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFSDQrVjNJNElPRFgvTWFFRWpBU3MyQXRpOXBZZE9tY0l4bGVnQ1o0VDJFTUZuOGx2VW9ycQpSYmRIN0YxR2tIaVkzK3BMeDdXNzVuRGRvdnk5RjZEOVdRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    annotations:
      hearth.dev/rotation-id: "2"
      hearth.dev/rotation-stage: TrustingBoth
    creationTimestamp: "2026-12-29T14:22:34Z"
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
      time: "2026-12-29T14:22:34Z"
    name: elaborate-ca
    namespace: test-7nh69m
    resourceVersion: "365"
    uid: 162fa282-c2b9-4dab-8de9-ef38a527089d
  type: cluster.x-k8s.io/secret
- data:
    apiserver-etcd-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsVENDQVR1Z0F3SUJBZ0lVSkFUMU1NZXBMc1llY05ISEwwSHlWR0NiamVvd0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXhNSFpYUmpaQzFqWVRBZUZ3MHlOakV5TWpreE5ERTNNelJhRncweU56QXhNamd4TkRJeQpNelJhTUNzeEtUQW5CZ05WQkFNVElIUTJPV1psWWpOa1l6Sm1PRGs0TnpZNVlURTFNREE1TUdWbU16aGxOakUwCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRTRMMVhHVHVpNC9FMTFySTJJRlBYNUdudno2UVIKL3RPbTJuN2REelZWaU01Sk5PK0hIMDlkbmhVMXlIMG82UmtYemdUTUZ2R0JBckNNU0k3ZW5acmhXcU5XTUZRdwpEZ1lEVlIwUEFRSC9CQVFEQWdXZ01CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQXdHQTFVZEV3RUIvd1FDCk1BQXdId1lEVlIwakJCZ3dGb0FVWHA4U0ZvN3ZldkdTNUVmUHFzL0Rwc0Z4Nk93d0NnWUlLb1pJemowRUF3SUQKU0FBd1JRSWhBTTFaTE45bHFSYU9LdDJYbG1yZ3lDSkhSMFdIUjdERWRQVGJGbGZmTUdqN0FpQjMvVFFxSFl3SwpVSjhxZk5QWlpsYndqMHJsR2xwWDNDa3FCQzlJMUlFdy9BPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    apiserver-etcd-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUNqbW9uU3VLd2w3MW14blpVSUllcXM3WGtaN1BRZ1NTbDlDaTVnRnMyWDFvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFNEwxWEdUdWk0L0UxMXJJMklGUFg1R252ejZRUi90T20ybjdkRHpWVmlNNUpOTytISDA5ZApuaFUxeUgwbzZSa1h6Z1RNRnZHQkFyQ01TSTdlblpyaFdnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    apiserver-kubelet-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsVENDQVR1Z0F3SUJBZ0lVZUh3aFlJRWdoK0FqUUN6UzVPRmJWclE0Titnd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOREUzTXpSYUZ3MHlOekF4TWpneApOREl5TXpSYU1DZ3hKakFrQmdOVkJBTVRIV3QxWW1VdFlYQnBjMlZ5ZG1WeUxXdDFZbVZzWlhRdFkyeHBaVzUwCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRVlGTFhyYjVSSUs0S1p6ODgwcldQcko2MlpFL2sKSE40bmROalY2QmNCSFhJa203djVjQVNGOS9ZZytaVzNDa0FycVNOY1IzM2dpYjJEaEFoM0FWdlJocU5XTUZRdwpEZ1lEVlIwUEFRSC9CQVFEQWdXZ01CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQXdHQTFVZEV3RUIvd1FDCk1BQXdId1lEVlIwakJCZ3dGb0FVWDVaYSt3eE9WV1NoUXhrTmdSc25HeWZuNEdVd0NnWUlLb1pJemowRUF3SUQKU0FBd1JRSWdXeFhxQ3U3L3REcmFQRmVxUU03eitKcFZwb3dtZHJkSEpDaEx5cUhsTjV3Q0lRRDBwR3VwZW9wdQo1cjJMK0pvRGRXaXQ0ZytxT01iTWdoMUl2a29WZDJaS0JRPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    apiserver-kubelet-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUJUNHA2Ry9CYTVpdmxSRG1wNVJOa1lxSEhXbWFlUG9sbnNnT012YlhDeEJvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFWUZMWHJiNVJJSzRLWno4ODByV1BySjYyWkUva0hONG5kTmpWNkJjQkhYSWttN3Y1Y0FTRgo5L1lnK1pXM0NrQXJxU05jUjMzZ2liMkRoQWgzQVZ2UmhnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    apiserver.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNrVENDQWppZ0F3SUJBZ0lVVzJucDZaSmx6ajV5RVNKNWNzdVFxR1dhMEVRd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOREUzTXpSYUZ3MHlOekF4TWpneApOREl5TXpSYU1Ca3hGekFWQmdOVkJBTVREbXQxWW1VdFlYQnBjMlZ5ZG1WeU1Ga3dFd1lIS29aSXpqMENBUVlJCktvWkl6ajBEQVFjRFFnQUVZMEZXMlJsa3R2Y3JGeDhyTzgvQXV1MnQrQWpxY2Mra3BsanZoU25yYWVUU3JiZncKa1B0NlZyTlUrOUJKd0lrREpobVQxdFRtbGJQRVhtRkJaOElibGFPQ0FXQXdnZ0ZjTUE0R0ExVWREd0VCL3dRRQpBd0lGb0RBVEJnTlZIU1VFRERBS0JnZ3JCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZCk1CYUFGRitXV3ZzTVRsVmtvVU1aRFlFYkp4c241K0JsTUlJQkJBWURWUjBSQklIOE1JSDVnZzloY0drdVpYaGgKYlhCc1pTNWpiMjJDR1dWc1lXSnZjbUYwWlM1MFpYTjBMVGR1YURZNWJTNXpkbU9DSjJWc1lXSnZjbUYwWlM1MApaWE4wTFRkdWFEWTViUzV6ZG1NdVkyeDFjM1JsY2k1c2IyTmhiSUlLYTNWaVpYSnVaWFJsYzRJU2EzVmlaWEp1ClpYUmxjeTVrWldaaGRXeDBnaFpyZFdKbGNtNWxkR1Z6TG1SbFptRjFiSFF1YzNaamdpTnJkV0psY201bGRHVnoKTG1SbFptRjFiSFF1YzNaakxtVjRZVzF3YkdVdWRHVnpkSUlKYkc5allXeG9iM04waHdRS1pBQUJod1IvQUFBQgpod1IvNnFKYmh3VEFBQUlCaHhBQUFBQUFBQUFBQUFBQUFBQUFBQUFCaHhEOUFBQUJBQUFBQUFBQUFBQUFBQUFCCk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lDZWZ2Wm1tTGkvQ2s2OG03Q3ZFUXA2T09FSVl3MHpvREtEU2lDNHYKSHVscEFpQU5EZzNMSC9LOG5Ock85NWNCaU9UUnJzQUJmMzQzMys0Y0p2eUZDMCs4aHc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    apiserver.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUxOcFlscHdNV2RyVEwxUGlHbkFxby9kZHc4eUtKdVl1V0ZINmJ3L3Fpdk1vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFWTBGVzJSbGt0dmNyRng4ck84L0F1dTJ0K0FqcWNjK2twbGp2aFNucmFlVFNyYmZ3a1B0NgpWck5VKzlCSndJa0RKaG1UMXRUbWxiUEVYbUZCWjhJYmxRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoRENDQVN1Z0F3SUJBZ0lVWWVPdDl0UDY4U1F6aFdtZHpWN2pqRzhsTUlFd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOREUzTXpSYUZ3MHpOakV5TWpZeApOREl5TXpSYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRZmo1WGNqZ2c0TmY4eG9RU01CS3pZQzJMMmxoMDZad2pHVjZBSm5oUFlRd1dmeVc5U2l1cEYKdDBmc1hVYVFlSmpmNmt2SHRidm1jTjJpL0wwWG9QMVpvMWt3VnpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVVg1WmErd3hPVldTaFF4a05nUnNuR3lmbjRHVXdGUVlEClZSMFJCQTR3RElJS2EzVmlaWEp1WlhSbGN6QUtCZ2dxaGtqT1BRUURBZ05IQURCRUFpQUQ3MmVxK2krYWZEcUIKZ2tnREEySFJVTnVLdWhWLy9TUzgybTIzV2c0MHJ3SWdRNGd2WVdlSmxjUUI1N1JpR0I3dWhWZ3ZhLzhtdzQyQQpBeVd1bXQvdnRaZz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQotLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KTUlJQnBUQ0NBVXlnQXdJQkFnSVVlZ2FGdFBoVEw4UnU0LzNZZVFTb1VNcUpkOEF3Q2dZSUtvWkl6ajBFQXdJdwpJREVlTUJ3R0ExVUVBeE1WYTNWaVpYSnVaWFJsY3kweE56azROVFUwTVRVME1CNFhEVEkyTVRJeU9URTBNVGN6Ck5Gb1hEVE0yTVRJeU5qRTBNakl6TkZvd0lERWVNQndHQTFVRUF4TVZhM1ZpWlhKdVpYUmxjeTB4TnprNE5UVTAKTVRVME1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRWFweFdXQzkrb0lhS0NrUDlSeUV2cmxnTQo5eHJvSmhqUXBYK28xUHo3c205R1BBclpjQjhUUjhwclUrLzNRcjF1LzMyRHVuZjZvWVdiclJWQlZxU3dCcU5rCk1HSXdEZ1lEVlIwUEFRSC9CQVFEQWdLa01BOEdBMVVkRXdFQi93UUZNQU1CQWY4d0hRWURWUjBPQkJZRUZHRUQKRFIyT21xRHpmdUxkL1pzVVdSNHpneVFzTUNBR0ExVWRFUVFaTUJlQ0ZXdDFZbVZ5Ym1WMFpYTXRNVGM1T0RVMQpOREUxTkRBS0JnZ3Foa2pPUFFRREFnTkhBREJFQWlCU2pJZStuaWhKVHVUK3VTbUxqZ2hEb2VmYXFJbzJBRXEvCklNWkg2OG85cXdJZ1pMa2xLdm0xaHRVMVVXYzkrNGZsbGhGU2F5QklJTTlibDdnZnNUemRFVk09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    controller-manager.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb1JFTkRRVk4xWjBGM1NVSkJaMGxWV1dWUGREbDBVRFk0VTFGNmFGZHRaSHBXTjJwcVJ6aHNUVWxGZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPUkVVelRYcFNZVVozTUhwT2FrVjVUV3BaZUFwT1JFbDVUWHBTWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlJabW8xV0dOcVoyYzBUbVk0ZUc5UlUwMUNTM3BaUXpKTU1teG9NRFphZDJwSFZqWkJTbTVvVUZsUmQxZG1lVmM1VTJsMWNFWUtkREJtYzFoVllWRmxTbXBtTm10MlNIUmlkbTFqVGpKcEwwd3dXRzlRTVZwdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZWZzFXbUVyZDNoUFZsZFRhRkY0YTA1blVuTnVSM2xtYmpSSFZYZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVJUVVSQ1JVRnBRVVEzTW1WeEsya3JZV1pFY1VJS1oydG5SRUV5U0ZKVlRuVkxkV2hXTHk5VFV6Z3liVEl6VjJjME1ISjNTV2RSTkdkMldWZGxTbXhqVVVJMU4xSnBSMEkzZFdoV1ozWmhMemh0ZHpReVFRcEJlVmQxYlhRdmRuUmFaejBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW90TFMwdExVSkZSMGxPSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLVFVsSlFuQlVRME5CVlhsblFYZEpRa0ZuU1ZWbFoyRkdkRkJvVkV3NFVuVTBMek5aWlZGVGIxVk5jVXBrT0VGM1EyZFpTVXR2V2tsNmFqQkZRWGRKZHdwSlJFVmxUVUozUjBFeFZVVkJlRTFXWVROV2FWcFlTblZhV0ZKc1kza3dlRTU2YXpST1ZGVXdUVlJWTUUxQ05GaEVWRWt5VFZSSmVVOVVSVEJOVkdONkNrNUdiMWhFVkUweVRWUkplVTVxUlRCTmFrbDZUa1p2ZDBsRVJXVk5RbmRIUVRGVlJVRjRUVlpoTTFacFdsaEtkVnBZVW14amVUQjRUbnByTkU1VVZUQUtUVlJWTUUxR2EzZEZkMWxJUzI5YVNYcHFNRU5CVVZsSlMyOWFTWHBxTUVSQlVXTkVVV2RCUldGd2VGZFhRemtyYjBsaFMwTnJVRGxTZVVWMmNteG5UUW81ZUhKdlNtaHFVWEJZSzI4eFVIbzNjMjA1UjFCQmNscGpRamhVVWpod2NsVXJMek5SY2pGMUx6TXlSSFZ1WmpadldWZGljbEpXUWxaeFUzZENjVTVyQ2sxSFNYZEVaMWxFVmxJd1VFRlJTQzlDUVZGRVFXZExhMDFCT0VkQk1WVmtSWGRGUWk5M1VVWk5RVTFDUVdZNGQwaFJXVVJXVWpCUFFrSlpSVVpIUlVRS1JGSXlUMjF4UkhwbWRVeGtMMXB6VlZkU05IcG5lVkZ6VFVOQlIwRXhWV1JGVVZGYVRVSmxRMFpYZERGWmJWWjVZbTFXTUZwWVRYUk5WR00xVDBSVk1RcE9SRVV4VGtSQlMwSm5aM0ZvYTJwUFVGRlJSRUZuVGtoQlJFSkZRV2xDVTJwSlpTdHVhV2hLVkhWVUszVlRiVXhxWjJoRWIyVm1ZWEZKYnpKQlJYRXZDa2xOV2tnMk9HODVjWGRKWjFwTWEyeExkbTB4YUhSVk1WVlhZemtyTkdac2JHaEdVMkY1UWtsSlRUbGliRGRuWm5OVWVtUkZWazA5Q2kwdExTMHRSVTVFSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLCiAgICBzZXJ2ZXI6IGh0dHBzOi8vMTI3LjAuMC4xOjY0NDMKICBuYW1lOiBlbGFib3JhdGUKY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IGVsYWJvcmF0ZQogICAgdXNlcjogc3lzdGVtOmt1YmUtY29udHJvbGxlci1tYW5hZ2VyQGVsYWJvcmF0ZQogIG5hbWU6IHN5c3RlbTprdWJlLWNvbnRyb2xsZXItbWFuYWdlckBlbGFib3JhdGUKY3VycmVudC1jb250ZXh0OiBzeXN0ZW06a3ViZS1jb250cm9sbGVyLW1hbmFnZXJAZWxhYm9yYXRlCmtpbmQ6IENvbmZpZwp1c2VyczoKLSBuYW1lOiBzeXN0ZW06a3ViZS1jb250cm9sbGVyLW1hbmFnZXJAZWxhYm9yYXRlCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKc1ZFTkRRVlI1WjBGM1NVSkJaMGxWVFdsbFpqVndNVXhyVlRSc1NVMVpVRlJRVTNONlFUTm5TMWxWZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPUkVVelRYcFNZVVozTUhsT2VrRjRUV3BuZUFwT1JFbDVUWHBTWVUxRGEzaEtla0ZzUW1kT1ZrSkJUVlJJYms0MVl6TlNiR0pVY0hKa1YwcHNURmRPZG1KdVVubGlNbmh6V2xoSmRHSlhSblZaVjJSc0NtTnFRbHBOUWsxSFFubHhSMU5OTkRsQlowVkhRME54UjFOTk5EbEJkMFZJUVRCSlFVSlBhbGhUVDFSblVrZG9NRlZUTDNSNGNEbENkR3BJU0dkNkswOEtjR3BwT1VwQlNsbDFaMHhxTkd4QmRHUnFWazlaVkhVd1NYbG9UVFF6Vm0xaFZYUXZObEZaY0ZaRk4wbFpkRzl6TlRkS01ESjZhbVZHUWpKcVZtcENWUXBOUVRSSFFURlZaRVIzUlVJdmQxRkZRWGRKUm05RVFWUkNaMDVXU0ZOVlJVUkVRVXRDWjJkeVFtZEZSa0pSWTBSQmFrRk5RbWRPVmtoU1RVSkJaamhGQ2tGcVFVRk5RamhIUVRGVlpFbDNVVmxOUW1GQlJrWXJWMWQyYzAxVWJGWnJiMVZOV2tSWlJXSktlSE51TlN0Q2JFMUJiMGREUTNGSFUwMDBPVUpCVFVNS1FUQmpRVTFGVVVOSlJVUTJRa1YwVW5CdVZrVlZlbkpyVjNwR09TOVRSMUUySzNob2RsSk9WWE41Yld4eUwwa3hSWEE1SzBGcFFVTktWVVJNUkZSMFZnbzJOMlkwY1ZsNE5ucFJkRUoxVWxCdUx6VnRkamh6ZUdNMmIyNXdWVE5NWlRaQlBUMEtMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0KICAgIGNsaWVudC1rZXktZGF0YTogTFMwdExTMUNSVWRKVGlCRlF5QlFVa2xXUVZSRklFdEZXUzB0TFMwdENrMUlZME5CVVVWRlNVTk1UMVpsY1hwQlIydDJZVk5DVmtSQkwzbHlkbTVOWlRWb1VFbDRUR1kxYldKbWRscHdZU3R1YVdsdlFXOUhRME54UjFOTk5Ea0tRWGRGU0c5VlVVUlJaMEZGTms1a1NUVlBRa1ZoU0ZKU1RDc3pSMjR3UnpKTlkyVkVVRFEyYlU5TU1HdEJiR2syUVhWUWFWVkRNVEpPVlRWb1R6ZFJhZ3BMUlhwcVpGZGFjRk16TDNCQ2FXeFZWSE5vYVRKcGVtNXpibFJpVDA0MFZVaFJQVDBLTFMwdExTMUZUa1FnUlVNZ1VGSkpWa0ZVUlNCTFJWa3RMUzB0TFFvPQo=
    etcd-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJmRENDQVNLZ0F3SUJBZ0lVQm81KzJJQmZJZWJpY3liNm9ybmpOSUZmY0tBd0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXhNSFpYUmpaQzFqWVRBZUZ3MHlOakV5TWpreE5ERTNNalphRncwek5qRXlNall4TkRJeQpNalphTUJJeEVEQU9CZ05WQkFNVEIyVjBZMlF0WTJFd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DCkFBU2lJRjJxSXhhdkErOXBpYWYwOFZ0SHdwMkZOc25iTTZDUUExOFdDUW80Z0U4eHNqWUVRRkIwbXV0TzZBejMKNzVNbzBZanU2MUloREx4VjNkdzEwdmtmbzFZd1ZEQU9CZ05WSFE4QkFmOEVCQU1DQXFRd0R3WURWUjBUQVFILwpCQVV3QXdFQi96QWRCZ05WSFE0RUZnUVVYcDhTRm83dmV2R1M1RWZQcXMvRHBzRng2T3d3RWdZRFZSMFJCQXN3CkNZSUhaWFJqWkMxallUQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpQm9vUEk3c3UwNEgwY3Q2ZWRmc29HTEZicloKNUtmM3dIRVhMbWlNa0Y3QmhBSWhBTEt2U3JQWlhldTFPUVpDRjI4VWd4WFdEMWJqZDFNTGFjY2FsZ3NtOXNjegotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    front-proxy-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrRENDQVRlZ0F3SUJBZ0lVZnNDZVY3YW1nTXZZU1Awc1ZjeDRiMURnKzRRd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakk1TVRReE56TTBXaGNOTXpZeApNakkyTVRReU1qTTBXakFaTVJjd0ZRWURWUVFERXc1bWNtOXVkQzF3Y205NGVTMWpZVEJaTUJNR0J5cUdTTTQ5CkFnRUdDQ3FHU000OUF3RUhBMElBQlBTRUpHTHc3aytMdGZLUDg0bGNoTys2T1p2cjlNUld1ek83WlJSdVQrTy8KdkM4dTVXQ2VpM1RzV083RGorZ0phZHJIdzZpbVAxVUJmN2xld3BwditTbWpYVEJiTUE0R0ExVWREd0VCL3dRRQpBd0lDcERBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUIwR0ExVWREZ1FXQkJTMDVINStzQStsLzFyY0dyT2xVbkVkCkpTL3ZPekFaQmdOVkhSRUVFakFRZ2c1bWNtOXVkQzF3Y205NGVTMWpZVEFLQmdncWhrak9QUVFEQWdOSEFEQkUKQWlCcDExMEVYUFZKQmM0T005RGVmallDQnh4NG9OeG40UDR4d0ZTYzVQMUtMZ0lnU255aGZhTW1BRFEwY3N1cwo0WDRRaWZKK3dOLzkyT3liQjNzVmxmamMwUWM9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJzakNDQVZpZ0F3SUJBZ0lVWFk0YmV0bjFSL2RYaXdIeGJ3QTdxdUcva0FFd0NnWUlLb1pJemowRUF3SXcKSkRFaU1DQUdBMVVFQXhNWlpuSnZiblF0Y0hKdmVIa3RZMkV0TVRjNU9EVTFOREUxTkRBZUZ3MHlOakV5TWpreApOREUzTXpSYUZ3MHpOakV5TWpZeE5ESXlNelJhTUNReElqQWdCZ05WQkFNVEdXWnliMjUwTFhCeWIzaDVMV05oCkxURTNPVGcxTlRReE5UUXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBU3lCVjFGck1OZmdraDIKSzFJTUNSU01DUVdSdkp4bk1uMHpDbXE0cXU1dmFkVndVK01DZDhMOUl5Tk92VGdnMXVkQWY5K2RiQTBBbzRlQgpqaWlhSThaVG8yZ3daakFPQmdOVkhROEJBZjhFQkFNQ0FxUXdEd1lEVlIwVEFRSC9CQVV3QXdFQi96QWRCZ05WCkhRNEVGZ1FVa1ZDUE8xTUtDVVhXTmFSQTBYM0tmMGtta0Vjd0pBWURWUjBSQkIwd0c0SVpabkp2Ym5RdGNISnYKZUhrdFkyRXRNVGM1T0RVMU5ERTFOREFLQmdncWhrak9QUVFEQWdOSUFEQkZBaUFxYTJvTThIYnVtT3FqaFZqVQp6eEplSWVyVmhuTFZjeTFjejdIcDZhOEU3d0loQU5LUjV6OEtGS25aYjJjMHpER0VWUnQxbUdWQ3NqclBoUUNBCjA2ZnFyb3huCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    front-proxy-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJqVENDQVRTZ0F3SUJBZ0lVTHpCR25SZElwb0RCb0VMMjcrOVllWFd4bnFjd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakk1TVRReE56TTBXaGNOTWpjdwpNVEk0TVRReU1qTTBXakFkTVJzd0dRWURWUVFERXhKbWNtOXVkQzF3Y205NGVTMWpiR2xsYm5Rd1dUQVRCZ2NxCmhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVDVCM2lBb2k1eVdjZWxwNW05T21yQVppcjd3OVJVUHFTUGJhSncKWXJnQkJwMkxOeDgxaWVSZEE5azFZVFRKQ3JIeEVlbEdTQkl5NXBuMzdocjJFSm0ybzFZd1ZEQU9CZ05WSFE4QgpBZjhFQkFNQ0JhQXdFd1lEVlIwbEJBd3dDZ1lJS3dZQkJRVUhBd0l3REFZRFZSMFRBUUgvQkFJd0FEQWZCZ05WCkhTTUVHREFXZ0JTMDVINStzQStsLzFyY0dyT2xVbkVkSlMvdk96QUtCZ2dxaGtqT1BRUURBZ05IQURCRUFpQVgKUzF5MEY1L3dPYkhHZkRCVURlaEh1cWF3NDJTcWxzNUg0cGtwNElKTi9nSWdLL21YL3dYT3hyOEE5WEhGSER4QgpQbU9uOUJ6QXlORWkxZ3dzUm9aNjNqND0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    front-proxy-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSURjUUZIM25zakJtUHFnZjM0ZlRVNzJVU3JwMmwyK2wydDlmQTZwM1NEbXVvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFK1FkNGdLSXVjbG5IcGFlWnZUcHF3R1lxKzhQVVZENmtqMjJpY0dLNEFRYWRpemNmTlluawpYUVBaTldFMHlRcXg4UkhwUmtnU011YVo5KzRhOWhDWnRnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    konnectivity-server.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb1JFTkRRVk4xWjBGM1NVSkJaMGxWV1dWUGREbDBVRFk0VTFGNmFGZHRaSHBXTjJwcVJ6aHNUVWxGZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPUkVVelRYcFNZVVozTUhwT2FrVjVUV3BaZUFwT1JFbDVUWHBTWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlJabW8xV0dOcVoyYzBUbVk0ZUc5UlUwMUNTM3BaUXpKTU1teG9NRFphZDJwSFZqWkJTbTVvVUZsUmQxZG1lVmM1VTJsMWNFWUtkREJtYzFoVllWRmxTbXBtTm10MlNIUmlkbTFqVGpKcEwwd3dXRzlRTVZwdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZWZzFXbUVyZDNoUFZsZFRhRkY0YTA1blVuTnVSM2xtYmpSSFZYZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVJUVVSQ1JVRnBRVVEzTW1WeEsya3JZV1pFY1VJS1oydG5SRUV5U0ZKVlRuVkxkV2hXTHk5VFV6Z3liVEl6VjJjME1ISjNTV2RSTkdkMldWZGxTbXhqVVVJMU4xSnBSMEkzZFdoV1ozWmhMemh0ZHpReVFRcEJlVmQxYlhRdmRuUmFaejBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW90TFMwdExVSkZSMGxPSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLVFVsSlFuQlVRME5CVlhsblFYZEpRa0ZuU1ZWbFoyRkdkRkJvVkV3NFVuVTBMek5aWlZGVGIxVk5jVXBrT0VGM1EyZFpTVXR2V2tsNmFqQkZRWGRKZHdwSlJFVmxUVUozUjBFeFZVVkJlRTFXWVROV2FWcFlTblZhV0ZKc1kza3dlRTU2YXpST1ZGVXdUVlJWTUUxQ05GaEVWRWt5VFZSSmVVOVVSVEJOVkdONkNrNUdiMWhFVkUweVRWUkplVTVxUlRCTmFrbDZUa1p2ZDBsRVJXVk5RbmRIUVRGVlJVRjRUVlpoTTFacFdsaEtkVnBZVW14amVUQjRUbnByTkU1VVZUQUtUVlJWTUUxR2EzZEZkMWxJUzI5YVNYcHFNRU5CVVZsSlMyOWFTWHBxTUVSQlVXTkVVV2RCUldGd2VGZFhRemtyYjBsaFMwTnJVRGxTZVVWMmNteG5UUW81ZUhKdlNtaHFVWEJZSzI4eFVIbzNjMjA1UjFCQmNscGpRamhVVWpod2NsVXJMek5SY2pGMUx6TXlSSFZ1WmpadldWZGljbEpXUWxaeFUzZENjVTVyQ2sxSFNYZEVaMWxFVmxJd1VFRlJTQzlDUVZGRVFXZExhMDFCT0VkQk1WVmtSWGRGUWk5M1VVWk5RVTFDUVdZNGQwaFJXVVJXVWpCUFFrSlpSVVpIUlVRS1JGSXlUMjF4UkhwbWRVeGtMMXB6VlZkU05IcG5lVkZ6VFVOQlIwRXhWV1JGVVZGYVRVSmxRMFpYZERGWmJWWjVZbTFXTUZwWVRYUk5WR00xVDBSVk1RcE9SRVV4VGtSQlMwSm5aM0ZvYTJwUFVGRlJSRUZuVGtoQlJFSkZRV2xDVTJwSlpTdHVhV2hLVkhWVUszVlRiVXhxWjJoRWIyVm1ZWEZKYnpKQlJYRXZDa2xOV2tnMk9HODVjWGRKWjFwTWEyeExkbTB4YUhSVk1WVlhZemtyTkdac2JHaEdVMkY1UWtsSlRUbGliRGRuWm5OVWVtUkZWazA5Q2kwdExTMHRSVTVFSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLCiAgICBzZXJ2ZXI6IGh0dHBzOi8vMTI3LjAuMC4xOjY0NDMKICBuYW1lOiBlbGFib3JhdGUKY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IGVsYWJvcmF0ZQogICAgdXNlcjogc3lzdGVtOmtvbm5lY3Rpdml0eS1zZXJ2ZXJAZWxhYm9yYXRlCiAgbmFtZTogc3lzdGVtOmtvbm5lY3Rpdml0eS1zZXJ2ZXJAZWxhYm9yYXRlCmN1cnJlbnQtY29udGV4dDogc3lzdGVtOmtvbm5lY3Rpdml0eS1zZXJ2ZXJAZWxhYm9yYXRlCmtpbmQ6IENvbmZpZwp1c2VyczoKLSBuYW1lOiBzeXN0ZW06a29ubmVjdGl2aXR5LXNlcnZlckBlbGFib3JhdGUKICB1c2VyOgogICAgY2xpZW50LWNlcnRpZmljYXRlLWRhdGE6IExTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUpyVkVORFFWUnBaMEYzU1VKQlowbFZWamRsZG1kUlUzTm1NbFJMWVhwUk1sVTBNMDgxTWtjMk1WQkZkME5uV1VsTGIxcEplbW93UlVGM1NYY0tSbFJGVkUxQ1JVZEJNVlZGUVhoTlMyRXpWbWxhV0VwMVdsaFNiR042UVdWR2R6QjVUbXBGZVUxcWEzaE9SRVV6VFhwU1lVWjNNSGxPZWtGNFRXcG5lQXBPUkVsNVRYcFNZVTFEVlhoSmVrRm9RbWRPVmtKQlRWUkhiazQxWXpOU2JHSlVjSEppTWpWMVdsZE9NR0ZZV25Ca1NHdDBZekpXZVdSdFZubE5SbXQzQ2tWM1dVaExiMXBKZW1vd1EwRlJXVWxMYjFwSmVtb3dSRUZSWTBSUlowRkZNV2h1Tms4Mk5WZEJTVXd5ZVhKaVIxUTJlVTFEWmxGSGVrbE1ZVWh6UW5VS01tUk1iRGM0YTJjMldUVjJjUzlHWlU1VVF6RlNlVUV3VjFoaFdFRXZVVzF0Vld0NFkxZEZSaTg1Vm5SQmJUaEpSM2hDWWxaaFRsZE5SbEYzUkdkWlJBcFdVakJRUVZGSUwwSkJVVVJCWjFkblRVSk5SMEV4VldSS1VWRk5UVUZ2UjBORGMwZEJVVlZHUW5kTlEwMUJkMGRCTVZWa1JYZEZRaTkzVVVOTlFVRjNDa2gzV1VSV1VqQnFRa0puZDBadlFWVllOVnBoSzNkNFQxWlhVMmhSZUd0T1oxSnpia2Q1Wm00MFIxVjNRMmRaU1V0dldrbDZhakJGUVhkSlJGSjNRWGNLVWtGSloxSXZSa3hyZWxkWmRFd3lVQ3RtWjBnNWVXZFVlVGRKY205b1VscHlOMWd3VFdFNFEwMU9WbVIxVEVWRFNVRjRUU3R1Ym5SNVRFVXdRekJ4WndwWWRXcElSR2hYYjNFMFNreFhiVTR6YVVNNVZYbHVWa2gxWjBSWUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgY2xpZW50LWtleS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJGUXlCUVVrbFdRVlJGSUV0RldTMHRMUzB0Q2sxSVkwTkJVVVZGU1VsbVNUaEdhMXB6Um05c2NHTXZjRzgxYlZGUU1Hb3ZOMlJtVUV4MlVtVkRaakp0VkRGeWQwcGhUbEZ2UVc5SFEwTnhSMU5OTkRrS1FYZEZTRzlWVVVSUlowRkZNV2h1Tms4Mk5WZEJTVXd5ZVhKaVIxUTJlVTFEWmxGSGVrbE1ZVWh6UW5VeVpFeHNOemhyWnpaWk5YWnhMMFpsVGxSRE1RcFNlVUV3VjFoaFdFRXZVVzF0Vld0NFkxZEZSaTg1Vm5SQmJUaEpSM2hDWWxaUlBUMEtMUzB0TFMxRlRrUWdSVU1nVUZKSlZrRlVSU0JMUlZrdExTMHRMUW89Cg==
    kube-controller-manager.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJzekNDQVZtZ0F3SUJBZ0lVZkh3eno3N2ROYlc2NXp3NWlZM2VyUVJVY24wd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOREUzTXpSYUZ3MHlOekF4TWpneApOREl5TXpSYU1DSXhJREFlQmdOVkJBTVRGMnQxWW1VdFkyOXVkSEp2Ykd4bGNpMXRZVzVoWjJWeU1Ga3dFd1lICktvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUU5WTVVeDRmVWk4by9nZHRiUVVhY3lOekRJNWhyayt3dkk5SzcKMGhmcjJUbGRsZkVQZFgzZVJjWmI2ZERxU3ZyQ2pCNVdzMUFHeTFxNTZsVUI1aVpvTGFONk1IZ3dEZ1lEVlIwUApBUUgvQkFRREFnV2dNQk1HQTFVZEpRUU1NQW9HQ0NzR0FRVUZCd01CTUF3R0ExVWRFd0VCL3dRQ01BQXdId1lEClZSMGpCQmd3Rm9BVVg1WmErd3hPVldTaFF4a05nUnNuR3lmbjRHVXdJZ1lEVlIwUkJCc3dHWUlYYTNWaVpTMWoKYjI1MGNtOXNiR1Z5TFcxaGJtRm5aWEl3Q2dZSUtvWkl6ajBFQXdJRFNBQXdSUUlnZWNIRW1UMkRQNTd2T0hJVgozUDNsbGpmY3piTUN6R0hBdzNDdmtIM2llTGdDSVFDaGJMSGV2VnpOSEl4Y2h1YjhYMmkrOXM4NXJrLzJhdHVjCitNUzc3NHhCK0E9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    kube-controller-manager.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU41dk5uYWc4U1gyYk5kU25jWkt1dkRtbVpsWExzSTZrOU5xQWhFajd4bDdvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFOVk1VXg0ZlVpOG8vZ2R0YlFVYWN5TnpESTVocmsrd3ZJOUs3MGhmcjJUbGRsZkVQZFgzZQpSY1piNmREcVN2ckNqQjVXczFBR3kxcTU2bFVCNWlab0xRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    kube-scheduler.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJvVENDQVVlZ0F3SUJBZ0lVTXRiRUFZRGtEc25QbFZwN3NnN25lUFQ4Q2hnd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOREUzTXpSYUZ3MHlOekF4TWpneApOREl5TXpSYU1Ca3hGekFWQmdOVkJBTVREbXQxWW1VdGMyTm9aV1IxYkdWeU1Ga3dFd1lIS29aSXpqMENBUVlJCktvWkl6ajBEQVFjRFFnQUV1dzZQNWxOQ0dQSG5IRjJYOEtKaUJ3S2tSN0dCWXdiNExGQWhjRlU5S2hDOGRhUW0KM1BZL1hFWGptTTV0Y0pYWUhJUEd2Z0w2MFF0ZGtUcFRxa3RNZEtOeE1HOHdEZ1lEVlIwUEFRSC9CQVFEQWdXZwpNQk1HQTFVZEpRUU1NQW9HQ0NzR0FRVUZCd01CTUF3R0ExVWRFd0VCL3dRQ01BQXdId1lEVlIwakJCZ3dGb0FVClg1WmErd3hPVldTaFF4a05nUnNuR3lmbjRHVXdHUVlEVlIwUkJCSXdFSUlPYTNWaVpTMXpZMmhsWkhWc1pYSXcKQ2dZSUtvWkl6ajBFQXdJRFNBQXdSUUloQUtpVmFPbE4rU2IwS1Z3R0pacEpVcjJiZWRvaXY5RVhqQTgrU3I0TwpoQW1GQWlBSndrcVY2eVdSOXNIUG5wUXZRRFNXYURJU1dKQkZrMnZrWEIxQWJ2WEVqUT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    kube-scheduler.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUdKT2lCYTMxTEtLR3NpMDk0ODJHNzNpZElzdGZwUGx5VTdiMzBIWkozTFhvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFdXc2UDVsTkNHUEhuSEYyWDhLSmlCd0trUjdHQll3YjRMRkFoY0ZVOUtoQzhkYVFtM1BZLwpYRVhqbU01dGNKWFlISVBHdmdMNjBRdGRrVHBUcWt0TWRBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    sa.pub: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFL09JUi83cS9UeE5Ldm9laDZqZ2pDcWdWSy96eApESGFpSkxLSmQxb1A3R2dUVjhQTWxLaGRnc2FQK1pndWFlMVgvM1NTWUU0ZlkvSlhvQWFIZ3NDUU5RPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCi0tLS0tQkVHSU4gUFVCTElDIEtFWS0tLS0tCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRURBdG9vQ0N4cFpwN1U5TnZJQitNbEVTR0RGSDEKNjd3ZHVabExKOXYrb0c3cmNMc1ZhQkswWDNrNUU4dmZCbHpmTllad3d1SWNXditKd2R5UUg1QllLUT09Ci0tLS0tRU5EIFBVQkxJQyBLRVktLS0tLQo=
    scheduler.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb1JFTkRRVk4xWjBGM1NVSkJaMGxWV1dWUGREbDBVRFk0VTFGNmFGZHRaSHBXTjJwcVJ6aHNUVWxGZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPUkVVelRYcFNZVVozTUhwT2FrVjVUV3BaZUFwT1JFbDVUWHBTWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlJabW8xV0dOcVoyYzBUbVk0ZUc5UlUwMUNTM3BaUXpKTU1teG9NRFphZDJwSFZqWkJTbTVvVUZsUmQxZG1lVmM1VTJsMWNFWUtkREJtYzFoVllWRmxTbXBtTm10MlNIUmlkbTFqVGpKcEwwd3dXRzlRTVZwdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZWZzFXbUVyZDNoUFZsZFRhRkY0YTA1blVuTnVSM2xtYmpSSFZYZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVJUVVSQ1JVRnBRVVEzTW1WeEsya3JZV1pFY1VJS1oydG5SRUV5U0ZKVlRuVkxkV2hXTHk5VFV6Z3liVEl6VjJjME1ISjNTV2RSTkdkMldWZGxTbXhqVVVJMU4xSnBSMEkzZFdoV1ozWmhMemh0ZHpReVFRcEJlVmQxYlhRdmRuUmFaejBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW90TFMwdExVSkZSMGxPSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLVFVsSlFuQlVRME5CVlhsblFYZEpRa0ZuU1ZWbFoyRkdkRkJvVkV3NFVuVTBMek5aWlZGVGIxVk5jVXBrT0VGM1EyZFpTVXR2V2tsNmFqQkZRWGRKZHdwSlJFVmxUVUozUjBFeFZVVkJlRTFXWVROV2FWcFlTblZhV0ZKc1kza3dlRTU2YXpST1ZGVXdUVlJWTUUxQ05GaEVWRWt5VFZSSmVVOVVSVEJOVkdONkNrNUdiMWhFVkUweVRWUkplVTVxUlRCTmFrbDZUa1p2ZDBsRVJXVk5RbmRIUVRGVlJVRjRUVlpoTTFacFdsaEtkVnBZVW14amVUQjRUbnByTkU1VVZUQUtUVlJWTUUxR2EzZEZkMWxJUzI5YVNYcHFNRU5CVVZsSlMyOWFTWHBxTUVSQlVXTkVVV2RCUldGd2VGZFhRemtyYjBsaFMwTnJVRGxTZVVWMmNteG5UUW81ZUhKdlNtaHFVWEJZSzI4eFVIbzNjMjA1UjFCQmNscGpRamhVVWpod2NsVXJMek5SY2pGMUx6TXlSSFZ1WmpadldWZGljbEpXUWxaeFUzZENjVTVyQ2sxSFNYZEVaMWxFVmxJd1VFRlJTQzlDUVZGRVFXZExhMDFCT0VkQk1WVmtSWGRGUWk5M1VVWk5RVTFDUVdZNGQwaFJXVVJXVWpCUFFrSlpSVVpIUlVRS1JGSXlUMjF4UkhwbWRVeGtMMXB6VlZkU05IcG5lVkZ6VFVOQlIwRXhWV1JGVVZGYVRVSmxRMFpYZERGWmJWWjVZbTFXTUZwWVRYUk5WR00xVDBSVk1RcE9SRVV4VGtSQlMwSm5aM0ZvYTJwUFVGRlJSRUZuVGtoQlJFSkZRV2xDVTJwSlpTdHVhV2hLVkhWVUszVlRiVXhxWjJoRWIyVm1ZWEZKYnpKQlJYRXZDa2xOV2tnMk9HODVjWGRKWjFwTWEyeExkbTB4YUhSVk1WVlhZemtyTkdac2JHaEdVMkY1UWtsSlRUbGliRGRuWm5OVWVtUkZWazA5Q2kwdExTMHRSVTVFSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLCiAgICBzZXJ2ZXI6IGh0dHBzOi8vMTI3LjAuMC4xOjY0NDMKICBuYW1lOiBlbGFib3JhdGUKY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IGVsYWJvcmF0ZQogICAgdXNlcjogc3lzdGVtOmt1YmUtc2NoZWR1bGVyQGVsYWJvcmF0ZQogIG5hbWU6IHN5c3RlbTprdWJlLXNjaGVkdWxlckBlbGFib3JhdGUKY3VycmVudC1jb250ZXh0OiBzeXN0ZW06a3ViZS1zY2hlZHVsZXJAZWxhYm9yYXRlCmtpbmQ6IENvbmZpZwp1c2VyczoKLSBuYW1lOiBzeXN0ZW06a3ViZS1zY2hlZHVsZXJAZWxhYm9yYXRlCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKcVJFTkRRVlJQWjBGM1NVSkJaMGxWUlhkcVVuUklTVzh2YzB0UlpTOVBPVmxLVVhKM1NYQjNNbFpqZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPUkVVelRYcFNZVVozTUhsT2VrRjRUV3BuZUFwT1JFbDVUWHBTWVUxRFFYaElha0ZqUW1kT1ZrSkJUVlJHV0U0MVl6TlNiR0pVY0hKa1YwcHNURmhPYW1GSFZtdGtWM2hzWTJwQ1drMUNUVWRDZVhGSENsTk5ORGxCWjBWSFEwTnhSMU5OTkRsQmQwVklRVEJKUVVKS1YyMXpUaTlJVjJOQk0wSXphRFpSU0hsRUswZEtlbGhPTTNkQ00yUXJkRlZrVkd4VVN6Z0tiR0p6U25GWmJUVllkVWhEY21WTmMyaFNNV1JMYWxKTlIwdHhXVTF4VlZnd01ESmtaR2hyU1VodlNGa3pjV1ZxVm1wQ1ZVMUJORWRCTVZWa1JIZEZRZ292ZDFGRlFYZEpSbTlFUVZSQ1owNVdTRk5WUlVSRVFVdENaMmR5UW1kRlJrSlJZMFJCYWtGTlFtZE9Wa2hTVFVKQlpqaEZRV3BCUVUxQ09FZEJNVlZrQ2tsM1VWbE5RbUZCUmtZclYxZDJjMDFVYkZacmIxVk5Xa1JaUldKS2VITnVOU3RDYkUxQmIwZERRM0ZIVTAwME9VSkJUVU5CTUdOQlRVVlJRMGxJZVM4S1lWTmhOR2c1ZG5odWVIZFFXakp3Vm1oMlFXUlBlR2xFTDJrdlNFVmFTR2h2VFdnemVUUnJVRUZwUWtoVk1ucFdkVGN2WmtocVMzUXdUMFV2ZW5sd0t3cHVNalZNUTNkVWVUSlZaR2hYYjBoUVRGQkdSblJSUFQwS0xTMHRMUzFGVGtRZ1EwVlNWRWxHU1VOQlZFVXRMUzB0TFFvPQogICAgY2xpZW50LWtleS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJGUXlCUVVrbFdRVlJGSUV0RldTMHRMUzB0Q2sxSVkwTkJVVVZGU1V0WlZGTjNRMmN6TlZRMlprTlVaeTgxZUdsd1lWRmhNRFJsUjBSSE9YZHlNVnBrVVhCbmR6UnllRkZ2UVc5SFEwTnhSMU5OTkRrS1FYZEZTRzlWVVVSUlowRkZiR0ZoZHpNNFpGcDNSR05JWlVod1FXWkpVRFJaYms1ak0yWkJTR1F6TmpGU01VOVdUWEo1Vm5WM2JYQnBZbXhsTkdOTGRBbzBlWGxHU0ZZd2NVNUZkMWx4Y0dkNWNGSm1WRlJhTVRKSFVXZGxaMlJxWlhCM1BUMEtMUzB0TFMxRlRrUWdSVU1nVUZKSlZrRlVSU0JMUlZrdExTMHRMUW89Cg==
  metadata:
    annotations:
      hearth.dev/applied: c5dc0aed594bd5a19db58bb4
    creationTimestamp: "2026-12-29T14:22:34Z"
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
            k:{"uid":"0781912e-cfdc-429f-aef1-24352d43c357"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-29T14:22:34Z"
    name: elaborate-certs
    namespace: test-7nh69m
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: 0781912e-cfdc-429f-aef1-24352d43c357
    resourceVersion: "372"
    uid: 96082be7-057f-4cd0-ad0b-5c1cbfcf0b7e
  type: Opaque
- data:
    authorization.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjFiZXRhMQphdXRob3JpemVyczoKLSBuYW1lOiBub2RlCiAgdHlwZTogTm9kZQotIG5hbWU6IHJiYWMKICB0eXBlOiBSQkFDCmtpbmQ6IEF1dGhvcml6YXRpb25Db25maWd1cmF0aW9uCg==
    egress.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLms4cy5pby92MWJldGExCmVncmVzc1NlbGVjdGlvbnM6Ci0gY29ubmVjdGlvbjoKICAgIHByb3h5UHJvdG9jb2w6IEdSUEMKICAgIHRyYW5zcG9ydDoKICAgICAgdWRzOgogICAgICAgIHVkc05hbWU6IC9ydW4va29ubmVjdGl2aXR5L3NlcnZlci5zb2NrCiAgbmFtZTogY2x1c3RlcgpraW5kOiBFZ3Jlc3NTZWxlY3RvckNvbmZpZ3VyYXRpb24K
    encryption.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjEKa2luZDogRW5jcnlwdGlvbkNvbmZpZ3VyYXRpb24KcmVzb3VyY2VzOgotIHByb3ZpZGVyczoKICAtIHNlY3JldGJveDoKICAgICAga2V5czoKICAgICAgLSBuYW1lOiBrZXkxCiAgICAgICAgc2VjcmV0OiBnbDBGZjRhaElSMytZVG5DTndDL29oQ28wMGQrZzlNRmpXZjNCVW5hL1MwPQogIHJlc291cmNlczoKICAtIHNlY3JldHMK
  metadata:
    annotations:
      hearth.dev/applied: a228892a374571946687e47d
    creationTimestamp: "2026-12-29T14:22:34Z"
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
            k:{"uid":"0781912e-cfdc-429f-aef1-24352d43c357"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-29T14:22:34Z"
    name: elaborate-config
    namespace: test-7nh69m
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: 0781912e-cfdc-429f-aef1-24352d43c357
    resourceVersion: "347"
    uid: f0186f42-9cbb-45fa-a4bd-77f899351929
  type: Opaque
- data:
    encryption-key: gl0Ff4ahIR3+YTnCNwC/ohCo00d+g9MFjWf3BUna/S0=
    token: WVlVM1Y1U0NRVUM1NTJZN0dVVFpKNkZBN1o=
  metadata:
    annotations:
      hearth.dev/datastore: test-7nh69m-pnc
      hearth.dev/initialized: "true"
    creationTimestamp: "2026-12-29T14:22:34Z"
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
            f:hearth.dev/datastore: {}
            f:hearth.dev/initialized: {}
          f:labels:
            .: {}
            f:app.kubernetes.io/managed-by: {}
            f:hearth.dev/tenant: {}
        f:type: {}
      manager: hearth
      operation: Update
      time: "2026-12-29T14:22:34Z"
    name: elaborate-datastore
    namespace: test-7nh69m
    resourceVersion: "341"
    uid: b0fdfcc9-ff7f-433e-b920-0b6ade681f23
  type: Opaque
- data:
    bridge.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ5VENDQVhDZ0F3SUJBZ0lVYUtreEp4Qm8vU3ZtbHNPR3FsR1dtNEZZR29Vd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakk1TVRReE56TTBXaGNOTXpZeApNakkyTVRReU1qTTBXakFrTVNJd0lBWURWUVFERXhsbWNtOXVkQzF3Y205NGVTMWpZUzB4TnprNE5UVTBNVFUwCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRXNnVmRSYXpEWDRKSWRpdFNEQWtVakFrRmtieWMKWnpKOU13cHF1S3J1YjJuVmNGUGpBbmZDL1NNalRyMDRJTmJuUUgvZm5Xd05BS09IZ1k0b21pUEdVNk9CaWpDQgpoekFPQmdOVkhROEJBZjhFQkFNQ0FxUXdEd1lEVlIwVEFRSC9CQVV3QXdFQi96QWRCZ05WSFE0RUZnUVVrVkNQCk8xTUtDVVhXTmFSQTBYM0tmMGtta0Vjd0h3WURWUjBqQkJnd0ZvQVV0T1IrZnJBUHBmOWEzQnF6cFZKeEhTVXYKN3pzd0pBWURWUjBSQkIwd0c0SVpabkp2Ym5RdGNISnZlSGt0WTJFdE1UYzVPRFUxTkRFMU5EQUtCZ2dxaGtqTwpQUVFEQWdOSEFEQkVBaUJzVVVoWWdHak1CY21JZGlkNjIwcThsRWtXWHF3NEdLQ1lmOC93WlVrYmV3SWdaMVovCkxMTlFJd3laQStWMlJPZlBMWGpzQm5seGhzR2ttc0Jia0pNNGFuST0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    next.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJzakNDQVZpZ0F3SUJBZ0lVWFk0YmV0bjFSL2RYaXdIeGJ3QTdxdUcva0FFd0NnWUlLb1pJemowRUF3SXcKSkRFaU1DQUdBMVVFQXhNWlpuSnZiblF0Y0hKdmVIa3RZMkV0TVRjNU9EVTFOREUxTkRBZUZ3MHlOakV5TWpreApOREUzTXpSYUZ3MHpOakV5TWpZeE5ESXlNelJhTUNReElqQWdCZ05WQkFNVEdXWnliMjUwTFhCeWIzaDVMV05oCkxURTNPVGcxTlRReE5UUXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBU3lCVjFGck1OZmdraDIKSzFJTUNSU01DUVdSdkp4bk1uMHpDbXE0cXU1dmFkVndVK01DZDhMOUl5Tk92VGdnMXVkQWY5K2RiQTBBbzRlQgpqaWlhSThaVG8yZ3daakFPQmdOVkhROEJBZjhFQkFNQ0FxUXdEd1lEVlIwVEFRSC9CQVV3QXdFQi96QWRCZ05WCkhRNEVGZ1FVa1ZDUE8xTUtDVVhXTmFSQTBYM0tmMGtta0Vjd0pBWURWUjBSQkIwd0c0SVpabkp2Ym5RdGNISnYKZUhrdFkyRXRNVGM1T0RVMU5ERTFOREFLQmdncWhrak9QUVFEQWdOSUFEQkZBaUFxYTJvTThIYnVtT3FqaFZqVQp6eEplSWVyVmhuTFZjeTFjejdIcDZhOEU3d0loQU5LUjV6OEtGS25aYjJjMHpER0VWUnQxbUdWQ3NqclBoUUNBCjA2ZnFyb3huCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    next.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUlHemxsTkw1Y1JueXNIRHFySkhoT0srR0QzeVpkQzBwRk9CRFhGMHhaSENvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFc2dWZFJhekRYNEpJZGl0U0RBa1VqQWtGa2J5Y1p6SjlNd3BxdUtydWIyblZjRlBqQW5mQwovU01qVHIwNElOYm5RSC9mbld3TkFLT0hnWTRvbWlQR1V3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrRENDQVRlZ0F3SUJBZ0lVZnNDZVY3YW1nTXZZU1Awc1ZjeDRiMURnKzRRd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakk1TVRReE56TTBXaGNOTXpZeApNakkyTVRReU1qTTBXakFaTVJjd0ZRWURWUVFERXc1bWNtOXVkQzF3Y205NGVTMWpZVEJaTUJNR0J5cUdTTTQ5CkFnRUdDQ3FHU000OUF3RUhBMElBQlBTRUpHTHc3aytMdGZLUDg0bGNoTys2T1p2cjlNUld1ek83WlJSdVQrTy8KdkM4dTVXQ2VpM1RzV083RGorZ0phZHJIdzZpbVAxVUJmN2xld3BwditTbWpYVEJiTUE0R0ExVWREd0VCL3dRRQpBd0lDcERBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUIwR0ExVWREZ1FXQkJTMDVINStzQStsLzFyY0dyT2xVbkVkCkpTL3ZPekFaQmdOVkhSRUVFakFRZ2c1bWNtOXVkQzF3Y205NGVTMWpZVEFLQmdncWhrak9QUVFEQWdOSEFEQkUKQWlCcDExMEVYUFZKQmM0T005RGVmallDQnh4NG9OeG40UDR4d0ZTYzVQMUtMZ0lnU255aGZhTW1BRFEwY3N1cwo0WDRRaWZKK3dOLzkyT3liQjNzVmxmamMwUWM9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUR4NjA2Q25HY094MzVCYS82ODBpWElaODBEaU50VVJNUnpnb0c3SjExc01vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFOUlRa1l2RHVUNHUxOG8vemlWeUU3N281bSt2MHhGYTdNN3RsRkc1UDQ3KzhMeTdsWUo2TApkT3hZN3NPUDZBbHAyc2ZEcUtZL1ZRRi91VjdDbW0vNUtRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    annotations:
      hearth.dev/rotation-id: "2"
      hearth.dev/rotation-stage: TrustingBoth
    creationTimestamp: "2026-12-29T14:22:34Z"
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
      time: "2026-12-29T14:22:34Z"
    name: elaborate-proxy
    namespace: test-7nh69m
    resourceVersion: "366"
    uid: 23f06be0-c489-4b56-8003-2dc9e53f21d7
  type: Opaque
- data:
    next.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFREF0b29DQ3hwWnA3VTlOdklCK01sRVNHREZIMQo2N3dkdVpsTEo5ditvRzdyY0xzVmFCSzBYM2s1RTh2ZkJsemZOWVp3d3VJY1d2K0p3ZHlRSDVCWUtRPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
    next.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSVBvZHUyMjg1SnJ0bEtXT3BSY0xhUkROWFpNM3ZQRjJkMis1aXJyU2IwS0NvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFREF0b29DQ3hwWnA3VTlOdklCK01sRVNHREZIMTY3d2R1WmxMSjl2K29HN3JjTHNWYUJLMApYM2s1RTh2ZkJsemZOWVp3d3VJY1d2K0p3ZHlRSDVCWUtRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    tls.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFL09JUi83cS9UeE5Ldm9laDZqZ2pDcWdWSy96eApESGFpSkxLSmQxb1A3R2dUVjhQTWxLaGRnc2FQK1pndWFlMVgvM1NTWUU0ZlkvSlhvQWFIZ3NDUU5RPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUl0cnpERkl0L0krOUtodmowa2ZIL3ZvaGg2RHI5L2NEK0ZqLzh1QXVoblZvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFL09JUi83cS9UeE5Ldm9laDZqZ2pDcWdWSy96eERIYWlKTEtKZDFvUDdHZ1RWOFBNbEtoZApnc2FQK1pndWFlMVgvM1NTWUU0ZlkvSlhvQWFIZ3NDUU5RPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    annotations:
      hearth.dev/rotation-id: "2"
      hearth.dev/rotation-stage: TrustingBoth
    creationTimestamp: "2026-12-29T14:22:34Z"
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
      time: "2026-12-29T14:22:34Z"
    name: elaborate-sa
    namespace: test-7nh69m
    resourceVersion: "367"
    uid: c8d65b49-b348-4523-8442-46693363597a
  type: Opaque
service:
  metadata:
    annotations:
      hearth.dev/applied: 6bd9e6ff868724581568d62d
    creationTimestamp: "2026-12-29T14:22:34Z"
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
            k:{"uid":"0781912e-cfdc-429f-aef1-24352d43c357"}: {}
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
      time: "2026-12-29T14:22:34Z"
    name: elaborate
    namespace: test-7nh69m
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: 0781912e-cfdc-429f-aef1-24352d43c357
    resourceVersion: "338"
    uid: 8a494f33-f273-404d-ad4e-dfcf99c949dc
  spec:
    clusterIP: 127.234.162.91
    clusterIPs:
    - 127.234.162.91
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
    creationTimestamp: "2026-12-29T14:22:34Z"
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
      manager: compat.test
      operation: Update
      time: "2026-12-29T14:22:34Z"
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
      time: "2026-12-29T14:22:34Z"
    - apiVersion: hearth.dev/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:acceptedSpec: {}
          f:adminKubeconfig:
            .: {}
            f:fingerprint: {}
            f:observedGeneration: {}
            f:state: {}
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
            k:{"type":"BackupCurrent"}:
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
            k:{"type":"ControllersReady"}:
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
            k:{"type":"RouteReady"}:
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
            k:{"type":"WorkersConnected"}:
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
            f:dataStore: {}
            f:id: {}
      manager: hearth
      operation: Update
      subresource: status
      time: "2026-12-29T14:22:34Z"
    name: elaborate
    namespace: test-7nh69m
    resourceVersion: "375"
    uid: 0781912e-cfdc-429f-aef1-24352d43c357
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
      name: test-7nh69m-pnc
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
    acceptedSpec: sha256:90443e9b9c990916e1b611a4325ccf1080a23e14f70ffdcf128da9ab3c49f2a3
    adminKubeconfig:
      fingerprint: sha256:173b6f9cb0587fabe2ad54fefb025a09d76fdfabfdb2a0367e6f45f8cf61d1dd
      observedGeneration: 2
      state: Suspended
      unprovenSince: "2026-12-29T14:22:34.000000Z"
    availableReplicas: 0
    certificates:
      caRotation:
        id: "2"
        message: The control plane is learning to trust both CAs. Workers need to
          do nothing yet.
        stage: TrustingBoth
      nextExpiry: "2027-01-28T14:22:34Z"
      nextRenewal: "2027-01-18T14:18:53Z"
      serviceAccountKeyRotation:
        id: "2"
        message: The control plane is learning to trust both keys. Workers need to
          do nothing yet.
        stage: TrustingBoth
    conditions:
    - lastTransitionTime: "2026-12-29T14:22:34Z"
      message: 'BootstrapReady: no replica is ready; RolledOut says why'
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T14:22:34Z"
      message: 'RolledOut: pods with the current template are starting'
      observedGeneration: 2
      reason: RollingOut
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-29T14:22:34Z"
      message: ""
      observedGeneration: 1
      reason: NotRollingOut
      status: "False"
      type: RollingOut
    - lastTransitionTime: "2026-12-29T14:22:34Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingDown
      status: "False"
      type: ScalingDown
    - lastTransitionTime: "2026-12-29T14:22:34Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingUp
      status: "False"
      type: ScalingUp
    - lastTransitionTime: "2026-12-29T14:22:34Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: AddonsReady
    - lastTransitionTime: "2026-12-29T14:22:34Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: AdminKubeconfigReady
    - lastTransitionTime: "2026-12-29T14:22:34Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: AuthWebhooksReady
    - lastTransitionTime: "2026-12-29T14:22:34Z"
      message: nothing is backed up, because the namespace test-7pnvg6 has no BackupStore
        called default that allows this one
      observedGeneration: 2
      reason: NoBackupStore
      status: "False"
      type: BackupCurrent
    - lastTransitionTime: "2026-12-29T14:22:34Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: BootstrapReady
    - lastTransitionTime: "2026-12-29T14:22:34Z"
      message: every certificate is valid and matches the spec
      observedGeneration: 2
      reason: Issued
      status: "True"
      type: CertificatesReady
    - lastTransitionTime: "2026-12-29T14:22:34Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: ControllersReady
    - lastTransitionTime: "2026-12-29T14:22:34Z"
      message: the tenant has its own user and prefix in the DataStore test-7nh69m-pnc
      observedGeneration: 2
      reason: Provisioned
      status: "True"
      type: DataStoreReady
    - lastTransitionTime: "2026-12-29T14:22:34Z"
      message: pods with the current template are starting
      observedGeneration: 2
      reason: RollingOut
      status: "False"
      type: RolledOut
    - lastTransitionTime: "2026-12-29T14:22:34Z"
      message: the tenant asks for no Gateway
      observedGeneration: 2
      reason: NoGateway
      status: "True"
      type: RouteReady
    - lastTransitionTime: "2026-12-29T14:22:34Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: WorkersConnected
    - lastTransitionTime: "2026-12-29T14:22:34Z"
      message: ""
      observedGeneration: 2
      reason: NotPaused
      status: "False"
      type: Paused
    endpoint:
      host: 127.234.162.91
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
      dataStore: test-7nh69m-pnc
      id: t69feb3dc2f898769a150090ef38e614
