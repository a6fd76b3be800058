# Recorded by make compat-fixtures. Its keys were made for this file, and guard nothing.
dataStoreUID: 0ad5166e-b38e-49e6-91b9-4d9cd13030f3
deployment:
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "2"
      hearth.dev/applied: a3e70d674755220a0d3f5de1
    creationTimestamp: "2026-12-29T15:41:45Z"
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
            k:{"uid":"f7549d45-fd19-4a9c-abdd-7e4b7107585e"}: {}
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
      time: "2026-12-29T15:41:46Z"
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
      time: "2026-12-29T15:41:46Z"
    name: elaborate
    namespace: test-9pp6vv
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: f7549d45-fd19-4a9c-abdd-7e4b7107585e
    resourceVersion: "379"
    uid: 1952891d-2775-4901-bb7d-7633dfc3e9e3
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
          hearth.dev/certificates-checksum: ab174c14542c8ed37f9da54bf366fd42
          hearth.dev/config-checksum: 8f643f48df1e9f9b3eda104deb93610d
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
          - --etcd-servers=https://127.26.68.1:2379
          - --etcd-prefix=/t0e72e92b346ba4da1c38df144146fb8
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
    - lastTransitionTime: "2026-12-29T15:41:46Z"
      lastUpdateTime: "2026-12-29T15:41:46Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T15:41:46Z"
      lastUpdateTime: "2026-12-29T15:41:46Z"
      message: Created new replica set "elaborate-7fcfb7b47f"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    observedGeneration: 2
    replicas: 3
    terminatingReplicas: 0
    unavailableReplicas: 3
    updatedReplicas: 1
etcd:
  /t0e72e92b346ba4da1c38df144146fb8/_hearth/claims/f7549d45-fd19-4a9c-abdd-7e4b7107585e: '{"namespace":"test-9pp6vv","name":"elaborate","dataStoreUID":"0ad5166e-b38e-49e6-91b9-4d9cd13030f3"}'
  /t0e72e92b346ba4da1c38df144146fb8/_hearth/marker: '{"network":{"serviceCIDRs":["10.100.0.0/16","fd00:1::/108"],"podCIDRs":["10.200.0.0/16","fd00:2::/56"],"clusterDomain":"example.test"}}'
etcdEndpoint: https://127.26.68.1:2379
secrets:
- data:
    spec.json: eyJzcGVjIjp7InZlcnNpb24iOiJ2MS4zNC4zIiwibmV0d29yayI6eyJzZXJ2aWNlQ0lEUnMiOlsiMTAuMTAwLjAuMC8xNiIsImZkMDA6MTo6LzEwOCJdLCJwb2RDSURScyI6WyIxMC4yMDAuMC4wLzE2IiwiZmQwMDoyOjovNTYiXSwiY2x1c3RlckRvbWFpbiI6ImV4YW1wbGUudGVzdCJ9LCJjZXJ0aWZpY2F0ZXMiOnsiZXh0cmFTQU5zIjpbImFwaS5leGFtcGxlLmNvbSIsIjE5Mi4wLjIuMSJdfSwiYXBpU2VydmVyIjp7ImV4dHJhQXJncyI6W3sibmFtZSI6InYiLCJ2YWx1ZSI6IjIifV0sInJlc291cmNlcyI6eyJsaW1pdHMiOnsibWVtb3J5IjoiMUdpIn19fSwicG9kIjp7ImxhYmVscyI6eyJ0ZWFtIjoiYmx1ZSJ9fSwiYWRkb25zIjp7Imtvbm5lY3Rpdml0eSI6eyJlbmFibGVkIjp0cnVlfX19fQ==
  metadata:
    annotations:
      hearth.dev/applied: cb62787a65083941319881fb
    creationTimestamp: "2026-12-29T15:41:45Z"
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
            k:{"uid":"f7549d45-fd19-4a9c-abdd-7e4b7107585e"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-29T15:41:45Z"
    name: elaborate-accepted-spec
    namespace: test-9pp6vv
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: f7549d45-fd19-4a9c-abdd-7e4b7107585e
    resourceVersion: "332"
    uid: 6da3ac49-cbfb-4bcc-b86a-1099ddcb01a8
  type: Opaque
- data:
    admin.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWUzFZeVJIbGFTbXBzZVVoa1NrNXhia2w2Umtsc1QyeG1VRUpaZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPVkUweVRrUldZVVozTUhwT2FrVjVUV3BaZUFwT1ZGRjRUa1JXWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRaV0UwTmpWdE5ucExaRlJKU1ZsdWJ6Ulpla1JGTXpnNU9FMXdPSFpVU0dKQk9FRjRiRWRtZERkbVIwRjFZMnh2TlRaWFFXUUtiWEl4VkhjNWRVRldTMlF5WTAxSE1WbDRiRXAyYjNvd04yUjRPSGR2ZW5adk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZUWmxjRmhUU0ROTGJ6a3dlR2xaVDJvMlNGUlNjRFpEU0U5MWMzZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUZ4ZGxoc1V6ZG9USFZpUmtjS2RuSmFUbGg0U1hSaU4xRmpSQ3RuY1hoMmN6QlpVSEJ3VW1oaVZXODRTVU5KVVVSRmNIVnVXRUYxY25SQ0wwaFZLM1ZDY1M5akwxTnJWMkpSZUU1U2FRcFdWalJwV0RkUk5rWldWaTlGVVQwOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwS0xTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp3YWtORFFWVjVaMEYzU1VKQlowbFZVbk00YkhWV2FuZDRhMVpsUkdKM1kySlpVVWhUZEU1WlUxaEJkME5uV1VsTGIxcEplbW93UlVGM1NYY0tTVVJGWlUxQ2QwZEJNVlZGUVhoTlZtRXpWbWxhV0VwMVdsaFNiR041TUhoT2VtczBUbFJWTkU5VVFUSk5RalJZUkZSSk1rMVVTWGxQVkVVeFRYcFpNQXBPYkc5WVJGUk5NazFVU1hsT2FrVXhUa1JGTUU1c2IzZEpSRVZsVFVKM1IwRXhWVVZCZUUxV1lUTldhVnBZU25WYVdGSnNZM2t3ZUU1NmF6Uk9WRlUwQ2s5VVFUSk5SbXQzUlhkWlNFdHZXa2w2YWpCRFFWRlpTVXR2V2tsNmFqQkVRVkZqUkZGblFVVm5Sa1UzYmpGeFpXbHNSMWszV1c4dkwySlZkREJOVXpRS2RHRk1ObE5HU0M5UldHcEdRbFV6U2pWWU5ETm9hVVkxYmtSd1JVbHFNMVJpTkdSdldqZzRhREpFUm1GalF6Z3ZZMUpYZHprMlJtMVpVR1Z4UXpaT2F3cE5SMGwzUkdkWlJGWlNNRkJCVVVndlFrRlJSRUZuUzJ0TlFUaEhRVEZWWkVWM1JVSXZkMUZHVFVGTlFrRm1PSGRJVVZsRVZsSXdUMEpDV1VWR1NsVkNDamx2TUZwa1NYTTNTVXBxWkVscVJWSTFTbTA1VUdOb1FrMURRVWRCTVZWa1JWRlJXazFDWlVOR1YzUXhXVzFXZVdKdFZqQmFXRTEwVFZSak5VOUVWVEVLVDBScmQwNXFRVXRDWjJkeGFHdHFUMUJSVVVSQlowNUpRVVJDUmtGcFJVRnpZakk0WjJobFYyVnBNMngwSzFWbFZHSlRWRmw2UWxoalIzWXhWVVUzTWdwcldqUTVjWEkzZG01dGQwTkpSWEpMUmpKVlQyRXlWVzlJTURGSk5pOXpia05VTlhwRWVGaEtXVlp1TDNkb1pHZDZWMng2Tm5VeEt3b3RMUzB0TFVWT1JDQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENnPT0KICAgIHNlcnZlcjogaHR0cHM6Ly8xMjcuMjYuNjcuNjQ6NjQ0MwogIG5hbWU6IGVsYWJvcmF0ZQpjb250ZXh0czoKLSBjb250ZXh0OgogICAgY2x1c3RlcjogZWxhYm9yYXRlCiAgICB1c2VyOiBrdWJlcm5ldGVzLWFkbWluQGVsYWJvcmF0ZQogIG5hbWU6IGt1YmVybmV0ZXMtYWRtaW5AZWxhYm9yYXRlCmN1cnJlbnQtY29udGV4dDoga3ViZXJuZXRlcy1hZG1pbkBlbGFib3JhdGUKa2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IGt1YmVybmV0ZXMtYWRtaW5AZWxhYm9yYXRlCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKeGFrTkRRVlVyWjBGM1NVSkJaMGxWU21JNU0zTlRlRXgwUTFwSU5qRk5OVEpLVDFBemMwSTJaM0JKZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPVkUweVRrUldZVVozTUhsT2VrRjRUV3BuZUFwT1ZGRjRUa1JXWVUxRWQzaElla0ZrUW1kT1ZrSkJiMVJHYlhReFdXMVdhRnBITURaWk1uZ3hZek5TYkdOcE1XaGFSekZ3WW01TmVFZFVRVmhDWjA1V0NrSkJUVlJGUjNReFdXMVdlV0p0VmpCYVdFMTBXVmRTZEdGWE5IZFhWRUZVUW1kamNXaHJhazlRVVVsQ1FtZG5jV2hyYWs5UVVVMUNRbmRPUTBGQlVtY0tiMFZ2V0hCWWVEaHFWREoyTW5CNllqQkViM1E1V25OVE1IVlhlbkV2T1ZoTWVXYzBORlpUZFd3elozaEJXVXcwVDAweVl6ZGFaR0lyWkU1MFlqSm1Md3BvVG5SeFowa3ZjbUZqT1c1dVpVNTFNVmd3VjI4eFdYZFdSRUZQUW1kT1ZraFJPRUpCWmpoRlFrRk5RMEpoUVhkRmQxbEVWbEl3YkVKQmQzZERaMWxKQ2t0M1dVSkNVVlZJUVhkSmQwUkJXVVJXVWpCVVFWRklMMEpCU1hkQlJFRm1RbWRPVmtoVFRVVkhSRUZYWjBKVWNEWnNaRWxtWTNGcU0xUkhTbWMyVUc4S1pFNUhibTlKWXpZMmVrRkxRbWRuY1docmFrOVFVVkZFUVdkT1NrRkVRa2RCYVVWQmNtVTVjRXA2Y21wUlJXZzFhV0puVVZSdlpXZFRkbHBRUmtSd2FnbzBSR2RTSzNGSFpucDNPREJ2UWpoRFNWRkRRMFpEVFhSU1kzZzBlRm9yTUc5bE9XRXJPVmR0Wmxac1JYUnFTVFpCUTJseFoyMHhjRWh3YzNaSlFUMDlDaTB0TFMwdFJVNUVJRU5GVWxSSlJrbERRVlJGTFMwdExTMEsKICAgIGNsaWVudC1rZXktZGF0YTogTFMwdExTMUNSVWRKVGlCRlF5QlFVa2xXUVZSRklFdEZXUzB0TFMwdENrMUlZME5CVVVWRlNVNVVSMjFPZWxKb0wxUkpUakJNWm01T1kyZFlaelU0UzNRM09XOWFaREZDU0hGMVZGTk9iVzV5V2sxdlFXOUhRME54UjFOTk5Ea0tRWGRGU0c5VlVVUlJaMEZGV1V0Q1MwWTJWamhtU1RBNWNqbHhZekk1UVRaTVpsZGlSWFJNYkhNMmRpOVdlVGh2VDA5R1ZYSndaRFJOVVVkREswUnFUZ3B1VHpKWVZ5OXVWR0pYT1c0dk5GUmlZVzlEVURZeWJsQmFOVE5xWW5SV09VWm5QVDBLTFMwdExTMUZUa1FnUlVNZ1VGSkpWa0ZVUlNCTFJWa3RMUzB0TFFvPQo=
    admin.svc: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWUzFZeVJIbGFTbXBzZVVoa1NrNXhia2w2Umtsc1QyeG1VRUpaZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPVkUweVRrUldZVVozTUhwT2FrVjVUV3BaZUFwT1ZGRjRUa1JXWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRaV0UwTmpWdE5ucExaRlJKU1ZsdWJ6Ulpla1JGTXpnNU9FMXdPSFpVU0dKQk9FRjRiRWRtZERkbVIwRjFZMnh2TlRaWFFXUUtiWEl4VkhjNWRVRldTMlF5WTAxSE1WbDRiRXAyYjNvd04yUjRPSGR2ZW5adk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZUWmxjRmhUU0ROTGJ6a3dlR2xaVDJvMlNGUlNjRFpEU0U5MWMzZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUZ4ZGxoc1V6ZG9USFZpUmtjS2RuSmFUbGg0U1hSaU4xRmpSQ3RuY1hoMmN6QlpVSEJ3VW1oaVZXODRTVU5KVVVSRmNIVnVXRUYxY25SQ0wwaFZLM1ZDY1M5akwxTnJWMkpSZUU1U2FRcFdWalJwV0RkUk5rWldWaTlGVVQwOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwS0xTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp3YWtORFFWVjVaMEYzU1VKQlowbFZVbk00YkhWV2FuZDRhMVpsUkdKM1kySlpVVWhUZEU1WlUxaEJkME5uV1VsTGIxcEplbW93UlVGM1NYY0tTVVJGWlUxQ2QwZEJNVlZGUVhoTlZtRXpWbWxhV0VwMVdsaFNiR041TUhoT2VtczBUbFJWTkU5VVFUSk5RalJZUkZSSk1rMVVTWGxQVkVVeFRYcFpNQXBPYkc5WVJGUk5NazFVU1hsT2FrVXhUa1JGTUU1c2IzZEpSRVZsVFVKM1IwRXhWVVZCZUUxV1lUTldhVnBZU25WYVdGSnNZM2t3ZUU1NmF6Uk9WRlUwQ2s5VVFUSk5SbXQzUlhkWlNFdHZXa2w2YWpCRFFWRlpTVXR2V2tsNmFqQkVRVkZqUkZGblFVVm5Sa1UzYmpGeFpXbHNSMWszV1c4dkwySlZkREJOVXpRS2RHRk1ObE5HU0M5UldHcEdRbFV6U2pWWU5ETm9hVVkxYmtSd1JVbHFNMVJpTkdSdldqZzRhREpFUm1GalF6Z3ZZMUpYZHprMlJtMVpVR1Z4UXpaT2F3cE5SMGwzUkdkWlJGWlNNRkJCVVVndlFrRlJSRUZuUzJ0TlFUaEhRVEZWWkVWM1JVSXZkMUZHVFVGTlFrRm1PSGRJVVZsRVZsSXdUMEpDV1VWR1NsVkNDamx2TUZwa1NYTTNTVXBxWkVscVJWSTFTbTA1VUdOb1FrMURRVWRCTVZWa1JWRlJXazFDWlVOR1YzUXhXVzFXZVdKdFZqQmFXRTEwVFZSak5VOUVWVEVLVDBScmQwNXFRVXRDWjJkeGFHdHFUMUJSVVVSQlowNUpRVVJDUmtGcFJVRnpZakk0WjJobFYyVnBNMngwSzFWbFZHSlRWRmw2UWxoalIzWXhWVVUzTWdwcldqUTVjWEkzZG01dGQwTkpSWEpMUmpKVlQyRXlWVzlJTURGSk5pOXpia05VTlhwRWVGaEtXVlp1TDNkb1pHZDZWMng2Tm5VeEt3b3RMUzB0TFVWT1JDQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENnPT0KICAgIHNlcnZlcjogaHR0cHM6Ly9lbGFib3JhdGUudGVzdC05cHA2dnYuc3ZjOjY0NDMKICBuYW1lOiBlbGFib3JhdGUKY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IGVsYWJvcmF0ZQogICAgdXNlcjoga3ViZXJuZXRlcy1hZG1pbkBlbGFib3JhdGUKICBuYW1lOiBrdWJlcm5ldGVzLWFkbWluQGVsYWJvcmF0ZQpjdXJyZW50LWNvbnRleHQ6IGt1YmVybmV0ZXMtYWRtaW5AZWxhYm9yYXRlCmtpbmQ6IENvbmZpZwp1c2VyczoKLSBuYW1lOiBrdWJlcm5ldGVzLWFkbWluQGVsYWJvcmF0ZQogIHVzZXI6CiAgICBjbGllbnQtY2VydGlmaWNhdGUtZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNVSnhha05EUVZVclowRjNTVUpCWjBsVlNtSTVNM05UZUV4MFExcElOakZOTlRKS1QxQXpjMEkyWjNCSmQwTm5XVWxMYjFwSmVtb3dSVUYzU1hjS1JsUkZWRTFDUlVkQk1WVkZRWGhOUzJFelZtbGFXRXAxV2xoU2JHTjZRV1ZHZHpCNVRtcEZlVTFxYTNoT1ZFMHlUa1JXWVVaM01IbE9la0Y0VFdwbmVBcE9WRkY0VGtSV1lVMUVkM2hJZWtGa1FtZE9Wa0pCYjFSR2JYUXhXVzFXYUZwSE1EWlpNbmd4WXpOU2JHTnBNV2hhUnpGd1ltNU5lRWRVUVZoQ1owNVdDa0pCVFZSRlIzUXhXVzFXZVdKdFZqQmFXRTEwV1ZkU2RHRlhOSGRYVkVGVVFtZGpjV2hyYWs5UVVVbENRbWRuY1docmFrOVFVVTFDUW5kT1EwRkJVbWNLYjBWdldIQlllRGhxVkRKMk1uQjZZakJFYjNRNVduTlRNSFZYZW5Fdk9WaE1lV2MwTkZaVGRXd3paM2hCV1V3MFQwMHlZemRhWkdJclpFNTBZakptTHdwb1RuUnhaMGt2Y21Gak9XNXVaVTUxTVZnd1YyOHhXWGRXUkVGUFFtZE9Wa2hST0VKQlpqaEZRa0ZOUTBKaFFYZEZkMWxFVmxJd2JFSkJkM2REWjFsSkNrdDNXVUpDVVZWSVFYZEpkMFJCV1VSV1VqQlVRVkZJTDBKQlNYZEJSRUZtUW1kT1ZraFRUVVZIUkVGWFowSlVjRFpzWkVsbVkzRnFNMVJIU21jMlVHOEtaRTVIYm05Sll6WTJla0ZMUW1kbmNXaHJhazlRVVZGRVFXZE9Ta0ZFUWtkQmFVVkJjbVU1Y0VwNmNtcFJSV2cxYVdKblVWUnZaV2RUZGxwUVJrUndhZ28wUkdkU0szRkhabnAzT0RCdlFqaERTVkZEUTBaRFRYUlNZM2cwZUZvck1HOWxPV0VyT1ZkdFpsWnNSWFJxU1RaQlEybHhaMjB4Y0Vod2MzWkpRVDA5Q2kwdExTMHRSVTVFSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLCiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVTVVUjIxT2VsSm9MMVJKVGpCTVptNU9ZMmRZWnpVNFMzUTNPVzlhWkRGQ1NIRjFWRk5PYlc1eVdrMXZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRldVdENTMFkyVmpobVNUQTVjamx4WXpJNVFUWk1abGRpUlhSTWJITTJkaTlXZVRodlQwOUdWWEp3WkRSTlVVZERLMFJxVGdwdVR6SllWeTl1VkdKWE9XNHZORlJpWVc5RFVEWXlibEJhTlROcVluUldPVVpuUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
  metadata:
    annotations:
      hearth.dev/applied: ea8e3afc0df532eb8a558446
    creationTimestamp: "2026-12-29T15:41:45Z"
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
            k:{"uid":"f7549d45-fd19-4a9c-abdd-7e4b7107585e"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-29T15:41:46Z"
    name: elaborate-admin-kubeconfig
    namespace: test-9pp6vv
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: f7549d45-fd19-4a9c-abdd-7e4b7107585e
    resourceVersion: "368"
    uid: fd1d4c15-3b15-468d-ac8e-36b7493cb0e6
  type: Opaque
- data:
    bridge.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ2VENDQVdTZ0F3SUJBZ0lVRlpVY1BQQWZzcE55OXBGS0FaRGtPeTB2Kzk4d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOVE0yTkRaYUZ3MHpOakV5TWpZeApOVFF4TkRaYU1DQXhIakFjQmdOVkJBTVRGV3QxWW1WeWJtVjBaWE10TVRjNU9EVTFPRGt3TmpCWk1CTUdCeXFHClNNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJJQlJPNTlhbm9wUm1PMktQLzIxTGRERXVMV2kra2hSLzBGNHhRVk4KeWVWK040WWhlWnc2UkNJOTAyK0hhR2ZQSWRneFduQXZQM0VWc1BlaFptRDNxZ3VqZ1lZd2dZTXdEZ1lEVlIwUApBUUgvQkFRREFnS2tNQThHQTFVZEV3RUIvd1FGTUFNQkFmOHdIUVlEVlIwT0JCWUVGSlVCOW8wWmRJczdJSmpkCklqRVI1Sm05UGNoQk1COEdBMVVkSXdRWU1CYUFGT25xVjBoOXlxUGRNWW1EbytoMDBhZWdoenJyTUNBR0ExVWQKRVFRWk1CZUNGV3QxWW1WeWJtVjBaWE10TVRjNU9EVTFPRGt3TmpBS0JnZ3Foa2pPUFFRREFnTkhBREJFQWlCOQpxOWFKN3NQOTdvNm5CNUoxd0Z5aGhDd1FzUmRBdVczTWFMRFJlZ21DeXdJZ0crZXZraFpwaE1pTlp6M2Z2TjJUCno4VnBXR054NEUrWm4rZWdSdFFvSzBBPQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    next.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwakNDQVV5Z0F3SUJBZ0lVUnM4bHVWand4a1ZlRGJ3Y2JZUUhTdE5ZU1hBd0NnWUlLb1pJemowRUF3SXcKSURFZU1Cd0dBMVVFQXhNVmEzVmlaWEp1WlhSbGN5MHhOems0TlRVNE9UQTJNQjRYRFRJMk1USXlPVEUxTXpZMApObG9YRFRNMk1USXlOakUxTkRFME5sb3dJREVlTUJ3R0ExVUVBeE1WYTNWaVpYSnVaWFJsY3kweE56azROVFU0Ck9UQTJNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVnRkU3bjFxZWlsR1k3WW8vL2JVdDBNUzQKdGFMNlNGSC9RWGpGQlUzSjVYNDNoaUY1bkRwRUlqM1RiNGRvWjg4aDJERmFjQzgvY1JXdzk2Rm1ZUGVxQzZOawpNR0l3RGdZRFZSMFBBUUgvQkFRREFnS2tNQThHQTFVZEV3RUIvd1FGTUFNQkFmOHdIUVlEVlIwT0JCWUVGSlVCCjlvMFpkSXM3SUpqZElqRVI1Sm05UGNoQk1DQUdBMVVkRVFRWk1CZUNGV3QxWW1WeWJtVjBaWE10TVRjNU9EVTEKT0Rrd05qQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpRUFzYjI4Z2hlV2VpM2x0K1VlVGJTVFl6QlhjR3YxVUU3MgprWjQ5cXI3dm5td0NJRXJLRjJVT2EyVW9IMDFJNi9zbkNUNXpEeFhKWVZuL3doZGd6V2x6NnUxKwotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    next.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUUweDRYTWtxQkl5cFRkZndBLzhpck82SnE4NG03YzVFK2RUNVN1Um15OHNvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFZ0ZFN24xcWVpbEdZN1lvLy9iVXQwTVM0dGFMNlNGSC9RWGpGQlUzSjVYNDNoaUY1bkRwRQpJajNUYjRkb1o4OGgyREZhY0M4L2NSV3c5NkZtWVBlcUN3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoakNDQVN1Z0F3SUJBZ0lVS1YyRHlaSmpseUhkSk5xbkl6RklsT2xmUEJZd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOVE0yTkRWYUZ3MHpOakV5TWpZeApOVFF4TkRWYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTZWE0NjVtNnpLZFRJSVlubzRZekRFMzg5OE1wOHZUSGJBOEF4bEdmdDdmR0F1Y2xvNTZXQWQKbXIxVHc5dUFWS2QyY01HMVl4bEp2b3owN2R4OHdvenZvMWt3VnpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVTZlcFhTSDNLbzkweGlZT2o2SFRScDZDSE91c3dGUVlEClZSMFJCQTR3RElJS2EzVmlaWEp1WlhSbGN6QUtCZ2dxaGtqT1BRUURBZ05KQURCR0FpRUFxdlhsUzdoTHViRkcKdnJaTlh4SXRiN1FjRCtncXh2czBZUHBwUmhiVW84SUNJUURFcHVuWEF1cnRCL0hVK3VCcS9jL1NrV2JReE5SaQpWVjRpWDdRNkZWVi9FUT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSURvNEdXTlR6bUFacEM2QWtoSmUwcU1aZUI4S3FYWHlwQXYyczVqbkFrYWhvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFbm11T3VadXN5blV5Q0dKNk9HTXd4Ti9QZkRLZkwweDJ3UEFNWlJuN2UzeGdMbkphT2VsZwpIWnE5VThQYmdGU25kbkRCdFdNWlNiNk05TzNjZk1LTTd3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    annotations:
      hearth.dev/rotation-id: "2"
      hearth.dev/rotation-stage: TrustingBoth
    creationTimestamp: "2026-12-29T15:41:45Z"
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
      time: "2026-12-29T15:41:46Z"
    name: elaborate-ca
    namespace: test-9pp6vv
    resourceVersion: "362"
    uid: 99dd2b01-5107-439a-91cc-45a960b95564
  type: cluster.x-k8s.io/secret
- data:
    apiserver-etcd-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsRENDQVR1Z0F3SUJBZ0lVUVhpbGJXbDBoU21wemtORGF3M2YxbnpLc2JJd0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXhNSFpYUmpaQzFqWVRBZUZ3MHlOakV5TWpreE5UTTJORFZhRncweU56QXhNamd4TlRReApORFZhTUNzeEtUQW5CZ05WQkFNVElIUXdaVGN5WlRreVlqTTBObUpoTkdSaE1XTXpPR1JtTVRRME1UUTJabUk0Ck1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRUNNaEliOUREUHprbFNMM29JWURwQWltQU1hVE0KT0tPKy85MXBkaGZuc3puR0FkaTVUMjFMbzNneUtkODI3blp1YTJLcTNFb0FJWWpUemQzWEN6S0h5YU5XTUZRdwpEZ1lEVlIwUEFRSC9CQVFEQWdXZ01CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQXdHQTFVZEV3RUIvd1FDCk1BQXdId1lEVlIwakJCZ3dGb0FVMWJ4dHU2S0N0NGhXYURuTzNJV2tVUVhHRDFJd0NnWUlLb1pJemowRUF3SUQKUndBd1JBSWdMa29OcERiUW9URjZ0Y1ZpRmRTS2FMRGhjN0FYSGhNbG9zQVVDaEVGeERJQ0lGZlkzZzQwenNQYwprVkdIaEEzc1dCdVJDTlZXZCtDN3lPVkx4Rm5RWXltZgotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    apiserver-etcd-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUtGcGhGSHpQOFVYSThVNGllRUN6dVhKMnhEcSsvQ3JDTCtzQlZYWmhPZm5vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFQ01oSWI5RERQemtsU0wzb0lZRHBBaW1BTWFUTU9LTysvOTFwZGhmbnN6bkdBZGk1VDIxTApvM2d5S2Q4MjduWnVhMktxM0VvQUlZalR6ZDNYQ3pLSHlRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    apiserver-kubelet-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsVENDQVR1Z0F3SUJBZ0lVSURhcDh0M3JzT2hOM3FoY09tanR2TlZKQk5nd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOVE0yTkRWYUZ3MHlOekF4TWpneApOVFF4TkRWYU1DZ3hKakFrQmdOVkJBTVRIV3QxWW1VdFlYQnBjMlZ5ZG1WeUxXdDFZbVZzWlhRdFkyeHBaVzUwCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRWZEMXE4Q1VDM0cyVTZEZGp0c1RjZGE5QXhJV0UKUnZxMDZzbGJMbGh2RXU4UzR1RExRVTNjVWdDdmc0NURXVzBrWUVyVUZIbVo5azRmZTlOYXRsWVpVS05XTUZRdwpEZ1lEVlIwUEFRSC9CQVFEQWdXZ01CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQXdHQTFVZEV3RUIvd1FDCk1BQXdId1lEVlIwakJCZ3dGb0FVNmVwWFNIM0tvOTB4aVlPajZIVFJwNkNIT3Vzd0NnWUlLb1pJemowRUF3SUQKU0FBd1JRSWhBTnYvSFRxOURLOVRGSzU3elpPbmJYWnJJTG5KQ2ZWN00rN2FMMmRqVW9MUkFpQktnQVB1OStkaApETkNQTi9XcE0zS3RHSkYyMXVVditFcGJnV2x3N3R3ZU93PT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    apiserver-kubelet-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSVBrWnlkRzRNaS9zekNhYWN6SkxUMjlvbXFpOFpneTliUTVIQ3JLV3A4ckVvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFZkQxcThDVUMzRzJVNkRkanRzVGNkYTlBeElXRVJ2cTA2c2xiTGxodkV1OFM0dURMUVUzYwpVZ0N2ZzQ1RFdXMGtZRXJVRkhtWjlrNGZlOU5hdGxZWlVBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    apiserver.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNrekNDQWppZ0F3SUJBZ0lVZXRuSlF3bmN0Z0FUeWVHM3poZW04cjYzQmVFd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOVE0yTkRWYUZ3MHlOekF4TWpneApOVFF4TkRWYU1Ca3hGekFWQmdOVkJBTVREbXQxWW1VdFlYQnBjMlZ5ZG1WeU1Ga3dFd1lIS29aSXpqMENBUVlJCktvWkl6ajBEQVFjRFFnQUVwdkREMlMyb0ZrZEd6a0RBVVFIU1hwcUQ2djczdHdLZVd3bWw3VnJBTHRpaUw2NGgKUEE1MEF3SDVQa2JaejJZZGRZdmdhcFl3bFNhUm53NTB2VXY5STZPQ0FXQXdnZ0ZjTUE0R0ExVWREd0VCL3dRRQpBd0lGb0RBVEJnTlZIU1VFRERBS0JnZ3JCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZCk1CYUFGT25xVjBoOXlxUGRNWW1EbytoMDBhZWdoenJyTUlJQkJBWURWUjBSQklIOE1JSDVnZzloY0drdVpYaGgKYlhCc1pTNWpiMjJDR1dWc1lXSnZjbUYwWlM1MFpYTjBMVGx3Y0RaMmRpNXpkbU9DSjJWc1lXSnZjbUYwWlM1MApaWE4wTFRsd2NEWjJkaTV6ZG1NdVkyeDFjM1JsY2k1c2IyTmhiSUlLYTNWaVpYSnVaWFJsYzRJU2EzVmlaWEp1ClpYUmxjeTVrWldaaGRXeDBnaFpyZFdKbGNtNWxkR1Z6TG1SbFptRjFiSFF1YzNaamdpTnJkV0psY201bGRHVnoKTG1SbFptRjFiSFF1YzNaakxtVjRZVzF3YkdVdWRHVnpkSUlKYkc5allXeG9iM04waHdRS1pBQUJod1IvQUFBQgpod1IvR2tOQWh3VEFBQUlCaHhBQUFBQUFBQUFBQUFBQUFBQUFBQUFCaHhEOUFBQUJBQUFBQUFBQUFBQUFBQUFCCk1Bb0dDQ3FHU000OUJBTUNBMGtBTUVZQ0lRQysrRkgraTdvV3pHZG83bkpnaG8vRnNzZ0JnaVFXTTUwaEY1cVcKQzVPQk9RSWhBTk5qS2JBTkNndjV4WXdTb0YyRVpabnBKOVRvbk5oY1ZYbnBWeFVvSHFnegotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    apiserver.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUVKQ0g5TDN6MTRoeU1iTnRlL0tFSjFkZ2dtdjVXeGFScjFHQk5SdVZpUi9vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFcHZERDJTMm9Ga2RHemtEQVVRSFNYcHFENnY3M3R3S2VXd21sN1ZyQUx0aWlMNjRoUEE1MApBd0g1UGtiWnoyWWRkWXZnYXBZd2xTYVJudzUwdlV2OUl3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoakNDQVN1Z0F3SUJBZ0lVS1YyRHlaSmpseUhkSk5xbkl6RklsT2xmUEJZd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOVE0yTkRWYUZ3MHpOakV5TWpZeApOVFF4TkRWYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTZWE0NjVtNnpLZFRJSVlubzRZekRFMzg5OE1wOHZUSGJBOEF4bEdmdDdmR0F1Y2xvNTZXQWQKbXIxVHc5dUFWS2QyY01HMVl4bEp2b3owN2R4OHdvenZvMWt3VnpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVTZlcFhTSDNLbzkweGlZT2o2SFRScDZDSE91c3dGUVlEClZSMFJCQTR3RElJS2EzVmlaWEp1WlhSbGN6QUtCZ2dxaGtqT1BRUURBZ05KQURCR0FpRUFxdlhsUzdoTHViRkcKdnJaTlh4SXRiN1FjRCtncXh2czBZUHBwUmhiVW84SUNJUURFcHVuWEF1cnRCL0hVK3VCcS9jL1NrV2JReE5SaQpWVjRpWDdRNkZWVi9FUT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwakNDQVV5Z0F3SUJBZ0lVUnM4bHVWand4a1ZlRGJ3Y2JZUUhTdE5ZU1hBd0NnWUlLb1pJemowRUF3SXcKSURFZU1Cd0dBMVVFQXhNVmEzVmlaWEp1WlhSbGN5MHhOems0TlRVNE9UQTJNQjRYRFRJMk1USXlPVEUxTXpZMApObG9YRFRNMk1USXlOakUxTkRFME5sb3dJREVlTUJ3R0ExVUVBeE1WYTNWaVpYSnVaWFJsY3kweE56azROVFU0Ck9UQTJNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVnRkU3bjFxZWlsR1k3WW8vL2JVdDBNUzQKdGFMNlNGSC9RWGpGQlUzSjVYNDNoaUY1bkRwRUlqM1RiNGRvWjg4aDJERmFjQzgvY1JXdzk2Rm1ZUGVxQzZOawpNR0l3RGdZRFZSMFBBUUgvQkFRREFnS2tNQThHQTFVZEV3RUIvd1FGTUFNQkFmOHdIUVlEVlIwT0JCWUVGSlVCCjlvMFpkSXM3SUpqZElqRVI1Sm05UGNoQk1DQUdBMVVkRVFRWk1CZUNGV3QxWW1WeWJtVjBaWE10TVRjNU9EVTEKT0Rrd05qQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpRUFzYjI4Z2hlV2VpM2x0K1VlVGJTVFl6QlhjR3YxVUU3MgprWjQ5cXI3dm5td0NJRXJLRjJVT2EyVW9IMDFJNi9zbkNUNXpEeFhKWVZuL3doZGd6V2x6NnUxKwotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    controller-manager.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWUzFZeVJIbGFTbXBzZVVoa1NrNXhia2w2Umtsc1QyeG1VRUpaZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPVkUweVRrUldZVVozTUhwT2FrVjVUV3BaZUFwT1ZGRjRUa1JXWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRaV0UwTmpWdE5ucExaRlJKU1ZsdWJ6Ulpla1JGTXpnNU9FMXdPSFpVU0dKQk9FRjRiRWRtZERkbVIwRjFZMnh2TlRaWFFXUUtiWEl4VkhjNWRVRldTMlF5WTAxSE1WbDRiRXAyYjNvd04yUjRPSGR2ZW5adk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZUWmxjRmhUU0ROTGJ6a3dlR2xaVDJvMlNGUlNjRFpEU0U5MWMzZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUZ4ZGxoc1V6ZG9USFZpUmtjS2RuSmFUbGg0U1hSaU4xRmpSQ3RuY1hoMmN6QlpVSEJ3VW1oaVZXODRTVU5KVVVSRmNIVnVXRUYxY25SQ0wwaFZLM1ZDY1M5akwxTnJWMkpSZUU1U2FRcFdWalJwV0RkUk5rWldWaTlGVVQwOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwS0xTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp3YWtORFFWVjVaMEYzU1VKQlowbFZVbk00YkhWV2FuZDRhMVpsUkdKM1kySlpVVWhUZEU1WlUxaEJkME5uV1VsTGIxcEplbW93UlVGM1NYY0tTVVJGWlUxQ2QwZEJNVlZGUVhoTlZtRXpWbWxhV0VwMVdsaFNiR041TUhoT2VtczBUbFJWTkU5VVFUSk5RalJZUkZSSk1rMVVTWGxQVkVVeFRYcFpNQXBPYkc5WVJGUk5NazFVU1hsT2FrVXhUa1JGTUU1c2IzZEpSRVZsVFVKM1IwRXhWVVZCZUUxV1lUTldhVnBZU25WYVdGSnNZM2t3ZUU1NmF6Uk9WRlUwQ2s5VVFUSk5SbXQzUlhkWlNFdHZXa2w2YWpCRFFWRlpTVXR2V2tsNmFqQkVRVkZqUkZGblFVVm5Sa1UzYmpGeFpXbHNSMWszV1c4dkwySlZkREJOVXpRS2RHRk1ObE5HU0M5UldHcEdRbFV6U2pWWU5ETm9hVVkxYmtSd1JVbHFNMVJpTkdSdldqZzRhREpFUm1GalF6Z3ZZMUpYZHprMlJtMVpVR1Z4UXpaT2F3cE5SMGwzUkdkWlJGWlNNRkJCVVVndlFrRlJSRUZuUzJ0TlFUaEhRVEZWWkVWM1JVSXZkMUZHVFVGTlFrRm1PSGRJVVZsRVZsSXdUMEpDV1VWR1NsVkNDamx2TUZwa1NYTTNTVXBxWkVscVJWSTFTbTA1VUdOb1FrMURRVWRCTVZWa1JWRlJXazFDWlVOR1YzUXhXVzFXZVdKdFZqQmFXRTEwVFZSak5VOUVWVEVLVDBScmQwNXFRVXRDWjJkeGFHdHFUMUJSVVVSQlowNUpRVVJDUmtGcFJVRnpZakk0WjJobFYyVnBNMngwSzFWbFZHSlRWRmw2UWxoalIzWXhWVVUzTWdwcldqUTVjWEkzZG01dGQwTkpSWEpMUmpKVlQyRXlWVzlJTURGSk5pOXpia05VTlhwRWVGaEtXVlp1TDNkb1pHZDZWMng2Tm5VeEt3b3RMUzB0TFVWT1JDQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENnPT0KICAgIHNlcnZlcjogaHR0cHM6Ly8xMjcuMC4wLjE6NjQ0MwogIG5hbWU6IGVsYWJvcmF0ZQpjb250ZXh0czoKLSBjb250ZXh0OgogICAgY2x1c3RlcjogZWxhYm9yYXRlCiAgICB1c2VyOiBzeXN0ZW06a3ViZS1jb250cm9sbGVyLW1hbmFnZXJAZWxhYm9yYXRlCiAgbmFtZTogc3lzdGVtOmt1YmUtY29udHJvbGxlci1tYW5hZ2VyQGVsYWJvcmF0ZQpjdXJyZW50LWNvbnRleHQ6IHN5c3RlbTprdWJlLWNvbnRyb2xsZXItbWFuYWdlckBlbGFib3JhdGUKa2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IHN5c3RlbTprdWJlLWNvbnRyb2xsZXItbWFuYWdlckBlbGFib3JhdGUKICB1c2VyOgogICAgY2xpZW50LWNlcnRpZmljYXRlLWRhdGE6IExTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUpzYWtORFFWUjVaMEYzU1VKQlowbFZVR3BCUjNoNllrMUNlR1J6T0hSQlFtdERNbVJvU3pRNVNHdzRkME5uV1VsTGIxcEplbW93UlVGM1NYY0tSbFJGVkUxQ1JVZEJNVlZGUVhoTlMyRXpWbWxhV0VwMVdsaFNiR042UVdWR2R6QjVUbXBGZVUxcWEzaE9WRTB5VGtSV1lVWjNNSGxPZWtGNFRXcG5lQXBPVkZGNFRrUldZVTFEYTNoS2VrRnNRbWRPVmtKQlRWUkliazQxWXpOU2JHSlVjSEprVjBwc1RGZE9kbUp1VW5saU1uaHpXbGhKZEdKWFJuVlpWMlJzQ21OcVFscE5RazFIUW5seFIxTk5ORGxCWjBWSFEwTnhSMU5OTkRsQmQwVklRVEJKUVVKT1pERlRRWFV3YlZWWlVYaFlZVWN2U1ZoTlduRnRaMjkxWVd3S09UUlJTSHBYV0ZsUllWQjZPQzlrV21kdlVHRnRWRkZ3YVN0eWJqaFNVVzlDY1hBNGR6ZzFNR0UxWmsxbE5FdDNVVzU2YzB3cmQzTk5VbUZxVm1wQ1ZRcE5RVFJIUVRGVlpFUjNSVUl2ZDFGRlFYZEpSbTlFUVZSQ1owNVdTRk5WUlVSRVFVdENaMmR5UW1kRlJrSlJZMFJCYWtGTlFtZE9Wa2hTVFVKQlpqaEZDa0ZxUVVGTlFqaEhRVEZWWkVsM1VWbE5RbUZCUms5dWNWWXdhRGw1Y1ZCa1RWbHRSRzhyYURBd1lXVm5hSHB5Y2sxQmIwZERRM0ZIVTAwME9VSkJUVU1LUVRCblFVMUZWVU5KUkV0bllXdzNkbU42TjBNMFJERm9Xa3R3VGxVdk5tOXVSazlHYTBwS2NTdGxZWEJXVXpjM2VsWXdUMEZwUlVFNFdDOHdaV1IyV2dweFpuRkVZMUZaVTBwc1NFSk5lbEJXYm1OemMyczRlV3c1WXpFclFqZEdhR1p4WnowS0xTMHRMUzFGVGtRZ1EwVlNWRWxHU1VOQlZFVXRMUzB0TFFvPQogICAgY2xpZW50LWtleS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJGUXlCUVVrbFdRVlJGSUV0RldTMHRMUzB0Q2sxSVkwTkJVVVZGU1VjeVZYUk1hSGROY0doS1RIZFBObEJHVlRocmFHaDZaazlJYjBVemJIQjFiM1ZXUWtsNlNYVnBjVk52UVc5SFEwTnhSMU5OTkRrS1FYZEZTRzlWVVVSUlowRkZNVE5XU1VNM1UxcFNhRVJHWkc5aU9HaGplRzF4WVVOcE5YRllNMmhCWms1YVpHaENieTlRZWpreGJVTm5PWEZhVGtOdFRBbzJkV1o0UmtOblIzRnVla1I2YmxKeWJEaDROMmR5UWtObVQzZDJOME4zZUVablBUMEtMUzB0TFMxRlRrUWdSVU1nVUZKSlZrRlVSU0JMUlZrdExTMHRMUW89Cg==
    etcd-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJmRENDQVNLZ0F3SUJBZ0lVWW5zcGVtSXdxMkNTamt6a2xoMWpzV3hRU1gwd0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXhNSFpYUmpaQzFqWVRBZUZ3MHlOakV5TWpreE5UTTJNemxhRncwek5qRXlNall4TlRReApNemxhTUJJeEVEQU9CZ05WQkFNVEIyVjBZMlF0WTJFd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DCkFBUjJMVlR5Z25HclNSVmhmUkhvL0lhNnRYcElsbHhwY0g2Z2xNd0hsdlh3K3g1R0lVdUtJdlRzd24vdW4wbG0KTEtDZVZVR3FndXJqMzczUDVJMWxWaVRobzFZd1ZEQU9CZ05WSFE4QkFmOEVCQU1DQXFRd0R3WURWUjBUQVFILwpCQVV3QXdFQi96QWRCZ05WSFE0RUZnUVUxYnh0dTZLQ3Q0aFdhRG5PM0lXa1VRWEdEMUl3RWdZRFZSMFJCQXN3CkNZSUhaWFJqWkMxallUQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpRUFzajErQjlkVENaZ244MnJ1czJOWGZGcGEKV2dudEFqN3gvQmlUd0c0K1p1WUNJRkcyWnJsa216RzFvQ1ZLTi9ZTzNIaSt3TndhTXFha1BYRUF2cEFNTldvaAotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    front-proxy-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrakNDQVRlZ0F3SUJBZ0lVUzRFbVFkdkg4N0o5Y0NQREp1eURUcmFVcFpBd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakk1TVRVek5qUTFXaGNOTXpZeApNakkyTVRVME1UUTFXakFaTVJjd0ZRWURWUVFERXc1bWNtOXVkQzF3Y205NGVTMWpZVEJaTUJNR0J5cUdTTTQ5CkFnRUdDQ3FHU000OUF3RUhBMElBQkpOYkNnWkIzbkJqaHZPdDRCMXhYOXlZUmRUWmRRc1NhQml6SG5RNitSc08KSG9oNG5VcU9WeEZsNWFmSE1VdkRsVC9RMnNweGZqemxUeS8rNlJKV3hWcWpYVEJiTUE0R0ExVWREd0VCL3dRRQpBd0lDcERBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUIwR0ExVWREZ1FXQkJUdHdXSTJmS0lnaTJxdllrb3Z4Tk9SCmhKaUVaekFaQmdOVkhSRUVFakFRZ2c1bWNtOXVkQzF3Y205NGVTMWpZVEFLQmdncWhrak9QUVFEQWdOSkFEQkcKQWlFQTZqM21uc3VPMENxZ0Y3cjRBT1U5a0hlcU1yV2hXelNxQ2czaWFzV1gyUjRDSVFEVUtNbk0rUmQ4Y3ZoVQpNdnpLNGZRYi9xV1BBWjFtbng2VEVGRGhNY3VVOUE9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCi0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQpNSUlCc3pDQ0FWaWdBd0lCQWdJVUo2UWwwUFRPUlA5Y2NmZU1QdVdsMWlWT28wWXdDZ1lJS29aSXpqMEVBd0l3CkpERWlNQ0FHQTFVRUF4TVpabkp2Ym5RdGNISnZlSGt0WTJFdE1UYzVPRFUxT0Rrd05qQWVGdzB5TmpFeU1qa3gKTlRNMk5EWmFGdzB6TmpFeU1qWXhOVFF4TkRaYU1DUXhJakFnQmdOVkJBTVRHV1p5YjI1MExYQnliM2g1TFdOaApMVEUzT1RnMU5UZzVNRFl3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVRaZit0U1Rjdk5GZjd1Ck5ma3pmSFNQYmhORjVuNEJBRldCakdXT3dXTkN1K0RjTTExM0t6NEh2WHNqUVVyUXcvbmw5SHREV3l6aWRNbVcKenZqZW1zZ0FvMmd3WmpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFkQmdOVgpIUTRFRmdRVWEya3h6QzEySjIrRWFBOWtPcUtPSUpyQXY4TXdKQVlEVlIwUkJCMHdHNElaWm5KdmJuUXRjSEp2CmVIa3RZMkV0TVRjNU9EVTFPRGt3TmpBS0JnZ3Foa2pPUFFRREFnTkpBREJHQWlFQXRGOHpLTTJyRkxlekttdXgKc1RUSWNDbVFabklUeEVmbjg1QkRQTXJJM3FnQ0lRQ1lTVmozaTlyOVFmTUlJdUlvTE5xWUJ5VEJnRUpXRWZWLwpDdXBJNUYxaWxRPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    front-proxy-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJqakNDQVRTZ0F3SUJBZ0lVRkVadG9Hb0RuNDNNU0p5dzI4WTZDZUY0Vm5vd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakk1TVRVek5qUTFXaGNOTWpjdwpNVEk0TVRVME1UUTFXakFkTVJzd0dRWURWUVFERXhKbWNtOXVkQzF3Y205NGVTMWpiR2xsYm5Rd1dUQVRCZ2NxCmhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBU2F3OS9Pbm9aZnFwQjNJWndrblMyNHkvUktOcHlEN1BsVFphU1oKTXk2dHBlNWVZRmlCK1pzZWVxNy9wOFJicDkxeThEZ2JhVFFMelBWZnNza0lsUUUzbzFZd1ZEQU9CZ05WSFE4QgpBZjhFQkFNQ0JhQXdFd1lEVlIwbEJBd3dDZ1lJS3dZQkJRVUhBd0l3REFZRFZSMFRBUUgvQkFJd0FEQWZCZ05WCkhTTUVHREFXZ0JUdHdXSTJmS0lnaTJxdllrb3Z4Tk9SaEppRVp6QUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpRUEKcWpVWUdEN3NVR0Uxb09qNXhPSnVHZVBvM2cySDI5WHc0WnhhVTBkSG0yTUNJRXFYTlUzQWdYak1aT05lS2pZTAphZ1I5VjRrV1kwWStOVDZxN21Kc0lkUzgKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    front-proxy-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSVBianVxQXViRTJqRjNyOXJFTnpKVUpzMmhFRndnQVRoTGJvU2xMQzFOQW1vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFbXNQZnpwNkdYNnFRZHlHY0pKMHR1TXYwU2phY2crejVVMldrbVRNdXJhWHVYbUJZZ2ZtYgpIbnF1LzZmRVc2ZmRjdkE0RzJrMEM4ejFYN0xKQ0pVQk53PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    konnectivity-server.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWUzFZeVJIbGFTbXBzZVVoa1NrNXhia2w2Umtsc1QyeG1VRUpaZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPVkUweVRrUldZVVozTUhwT2FrVjVUV3BaZUFwT1ZGRjRUa1JXWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRaV0UwTmpWdE5ucExaRlJKU1ZsdWJ6Ulpla1JGTXpnNU9FMXdPSFpVU0dKQk9FRjRiRWRtZERkbVIwRjFZMnh2TlRaWFFXUUtiWEl4VkhjNWRVRldTMlF5WTAxSE1WbDRiRXAyYjNvd04yUjRPSGR2ZW5adk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZUWmxjRmhUU0ROTGJ6a3dlR2xaVDJvMlNGUlNjRFpEU0U5MWMzZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUZ4ZGxoc1V6ZG9USFZpUmtjS2RuSmFUbGg0U1hSaU4xRmpSQ3RuY1hoMmN6QlpVSEJ3VW1oaVZXODRTVU5KVVVSRmNIVnVXRUYxY25SQ0wwaFZLM1ZDY1M5akwxTnJWMkpSZUU1U2FRcFdWalJwV0RkUk5rWldWaTlGVVQwOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwS0xTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp3YWtORFFWVjVaMEYzU1VKQlowbFZVbk00YkhWV2FuZDRhMVpsUkdKM1kySlpVVWhUZEU1WlUxaEJkME5uV1VsTGIxcEplbW93UlVGM1NYY0tTVVJGWlUxQ2QwZEJNVlZGUVhoTlZtRXpWbWxhV0VwMVdsaFNiR041TUhoT2VtczBUbFJWTkU5VVFUSk5RalJZUkZSSk1rMVVTWGxQVkVVeFRYcFpNQXBPYkc5WVJGUk5NazFVU1hsT2FrVXhUa1JGTUU1c2IzZEpSRVZsVFVKM1IwRXhWVVZCZUUxV1lUTldhVnBZU25WYVdGSnNZM2t3ZUU1NmF6Uk9WRlUwQ2s5VVFUSk5SbXQzUlhkWlNFdHZXa2w2YWpCRFFWRlpTVXR2V2tsNmFqQkVRVkZqUkZGblFVVm5Sa1UzYmpGeFpXbHNSMWszV1c4dkwySlZkREJOVXpRS2RHRk1ObE5HU0M5UldHcEdRbFV6U2pWWU5ETm9hVVkxYmtSd1JVbHFNMVJpTkdSdldqZzRhREpFUm1GalF6Z3ZZMUpYZHprMlJtMVpVR1Z4UXpaT2F3cE5SMGwzUkdkWlJGWlNNRkJCVVVndlFrRlJSRUZuUzJ0TlFUaEhRVEZWWkVWM1JVSXZkMUZHVFVGTlFrRm1PSGRJVVZsRVZsSXdUMEpDV1VWR1NsVkNDamx2TUZwa1NYTTNTVXBxWkVscVJWSTFTbTA1VUdOb1FrMURRVWRCTVZWa1JWRlJXazFDWlVOR1YzUXhXVzFXZVdKdFZqQmFXRTEwVFZSak5VOUVWVEVLVDBScmQwNXFRVXRDWjJkeGFHdHFUMUJSVVVSQlowNUpRVVJDUmtGcFJVRnpZakk0WjJobFYyVnBNMngwSzFWbFZHSlRWRmw2UWxoalIzWXhWVVUzTWdwcldqUTVjWEkzZG01dGQwTkpSWEpMUmpKVlQyRXlWVzlJTURGSk5pOXpia05VTlhwRWVGaEtXVlp1TDNkb1pHZDZWMng2Tm5VeEt3b3RMUzB0TFVWT1JDQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENnPT0KICAgIHNlcnZlcjogaHR0cHM6Ly8xMjcuMC4wLjE6NjQ0MwogIG5hbWU6IGVsYWJvcmF0ZQpjb250ZXh0czoKLSBjb250ZXh0OgogICAgY2x1c3RlcjogZWxhYm9yYXRlCiAgICB1c2VyOiBzeXN0ZW06a29ubmVjdGl2aXR5LXNlcnZlckBlbGFib3JhdGUKICBuYW1lOiBzeXN0ZW06a29ubmVjdGl2aXR5LXNlcnZlckBlbGFib3JhdGUKY3VycmVudC1jb250ZXh0OiBzeXN0ZW06a29ubmVjdGl2aXR5LXNlcnZlckBlbGFib3JhdGUKa2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IHN5c3RlbTprb25uZWN0aXZpdHktc2VydmVyQGVsYWJvcmF0ZQogIHVzZXI6CiAgICBjbGllbnQtY2VydGlmaWNhdGUtZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNVSnJWRU5EUVZScFowRjNTVUpCWjBsVlkzTldjMGRsY0hjMVExWXZTbVZIV0dsd1JVNTJUeXR2TW5CUmQwTm5XVWxMYjFwSmVtb3dSVUYzU1hjS1JsUkZWRTFDUlVkQk1WVkZRWGhOUzJFelZtbGFXRXAxV2xoU2JHTjZRV1ZHZHpCNVRtcEZlVTFxYTNoT1ZFMHlUa1JXWVVaM01IbE9la0Y0VFdwbmVBcE9WRkY0VGtSV1lVMURWWGhKZWtGb1FtZE9Wa0pCVFZSSGJrNDFZek5TYkdKVWNISmlNalYxV2xkT01HRllXbkJrU0d0MFl6SldlV1J0Vm5sTlJtdDNDa1YzV1VoTGIxcEplbW93UTBGUldVbExiMXBKZW1vd1JFRlJZMFJSWjBGRmFYRnFkRTh2Y3k4d2JVbHBha3d5VEd4SVNUUlJaMGg1YkROMU0wMUJSbGdLU0hWTlJVZHFaVlZOVEVwYVVYWnViRk4wTld4Qk5qZFRTRU5hUlhvNWNYQjJSa2tyVW5sWGNVcFBjak5FUlZod2RsUnpVRXRoVGxkTlJsRjNSR2RaUkFwV1VqQlFRVkZJTDBKQlVVUkJaMWRuVFVKTlIwRXhWV1JLVVZGTlRVRnZSME5EYzBkQlVWVkdRbmROUTAxQmQwZEJNVlZrUlhkRlFpOTNVVU5OUVVGM0NraDNXVVJXVWpCcVFrSm5kMFp2UVZVMlpYQllVMGd6UzI4NU1IaHBXVTlxTmtoVVVuQTJRMGhQZFhOM1EyZFpTVXR2V2tsNmFqQkZRWGRKUkZKM1FYY0tVa0ZKWjA5WmVWUjJUVU5VVHpoWFpYQXJSbEJNTmpoV1FsQklXQzlOVFRsMmFEQldiVmsyVGxCaWNIVkRjVzlEU1VSaFoyRnJNMXBOZVU1a1UxZHZkQXBwVmxBMmVYUlpORWgwZWpsRGIxRnpWWEJhZWtKc2NXdDFhVVpQQ2kwdExTMHRSVTVFSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLCiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVVVyVm0xMUwzQmlPVzVXYVhnMGEwb3lXVVkxVGpVM2FqWnVkbTB4VFhSM09YSk1ORTlsV1dVelpXOXZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRmFYRnFkRTh2Y3k4d2JVbHBha3d5VEd4SVNUUlJaMGg1YkROMU0wMUJSbGhJZFUxRlIycGxWVTFNU2xwUmRtNXNVM1ExYkFwQk5qZFRTRU5hUlhvNWNYQjJSa2tyVW5sWGNVcFBjak5FUlZod2RsUnpVRXRSUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
    kube-controller-manager.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJzakNDQVZtZ0F3SUJBZ0lVTm1GY0kvR082eUZyV1NJOGQvOUZnZ01BVXl3d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOVE0yTkRWYUZ3MHlOekF4TWpneApOVFF4TkRWYU1DSXhJREFlQmdOVkJBTVRGMnQxWW1VdFkyOXVkSEp2Ykd4bGNpMXRZVzVoWjJWeU1Ga3dFd1lICktvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVWUHU2Mjc2Sml2dlJnZi82MVhLYnBuNit0WjNzMFBhZlArcDkKZllkUUNGaFEzeFBMSjNuVDlvc1hxakxIOC9McFdVTmFSU2R3VlY3aXFlL2Q1V1h4YWFONk1IZ3dEZ1lEVlIwUApBUUgvQkFRREFnV2dNQk1HQTFVZEpRUU1NQW9HQ0NzR0FRVUZCd01CTUF3R0ExVWRFd0VCL3dRQ01BQXdId1lEClZSMGpCQmd3Rm9BVTZlcFhTSDNLbzkweGlZT2o2SFRScDZDSE91c3dJZ1lEVlIwUkJCc3dHWUlYYTNWaVpTMWoKYjI1MGNtOXNiR1Z5TFcxaGJtRm5aWEl3Q2dZSUtvWkl6ajBFQXdJRFJ3QXdSQUlnQ0praStjWWdlenJkaEh4Mwo2NFZ2NTdvR0IyaS9MSHNKc3duYWpFWmpqVVlDSUd5eWJncEJSMTBjMmRnb0U5UmJHRndxeFVWZTJTUVVUZjBCCng1cW5HbFJOCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    kube-controller-manager.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU5ETXRHbzRyTFk3Tkpqc1F3SlgxYnZwN3hMZGgrZDFkQWQxNnRMdE9oRG5vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFVlB1NjI3NkppdnZSZ2YvNjFYS2JwbjYrdFozczBQYWZQK3A5ZllkUUNGaFEzeFBMSjNuVAo5b3NYcWpMSDgvTHBXVU5hUlNkd1ZWN2lxZS9kNVdYeGFRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    kube-scheduler.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJvVENDQVVlZ0F3SUJBZ0lVY3VRaWVab0o0R1dPa016WUg5ci9lS1VuSyt3d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qa3hOVE0yTkRWYUZ3MHlOekF4TWpneApOVFF4TkRWYU1Ca3hGekFWQmdOVkJBTVREbXQxWW1VdGMyTm9aV1IxYkdWeU1Ga3dFd1lIS29aSXpqMENBUVlJCktvWkl6ajBEQVFjRFFnQUVxa3hZMzRtQVgvTWQwZ0RkUHorU0dyeUt2Ky8vcVp4SURZRUxyUDB2Q0FiUFJMRmYKTEZ5WEx5dmVnZkpLbi9Vc0VRM2ExSmVJZDBvL2dTNkFFbm9URTZOeE1HOHdEZ1lEVlIwUEFRSC9CQVFEQWdXZwpNQk1HQTFVZEpRUU1NQW9HQ0NzR0FRVUZCd01CTUF3R0ExVWRFd0VCL3dRQ01BQXdId1lEVlIwakJCZ3dGb0FVCjZlcFhTSDNLbzkweGlZT2o2SFRScDZDSE91c3dHUVlEVlIwUkJCSXdFSUlPYTNWaVpTMXpZMmhsWkhWc1pYSXcKQ2dZSUtvWkl6ajBFQXdJRFNBQXdSUUloQU5yeW05OWVuTDRjTXVuVk1JUlgraks5QWNLbjM1bXR4bkExZ0pNMwpvNlZMQWlCTE90VFU1WTlTTWJBdTB5dFBzU2xMRmRYZmhFb01FUVVLRXBENUlMTnFWUT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    kube-scheduler.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUthQkJuZDdQRzZrMzhmbEQ4dlFnbUZJem45MzVoTVNPYkl1ZjFJa3V0MU1vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFcWt4WTM0bUFYL01kMGdEZFB6K1NHcnlLdisvL3FaeElEWUVMclAwdkNBYlBSTEZmTEZ5WApMeXZlZ2ZKS24vVXNFUTNhMUplSWQwby9nUzZBRW5vVEV3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    sa.pub: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFR0kybGpKci96SFY4MHJRUG5NZ0l0VWplR2F5Ywo3MU4xeTY1NmRMVThmcFI3UFBleHZabFZDU1B2Y2ZpL3VlSEY1RkJLVDhlL0liNldZQkl5Z0Q5WEhRPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCi0tLS0tQkVHSU4gUFVCTElDIEtFWS0tLS0tCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRXNGeFZMRUorMjlrWkdQcUsvcFRqMzZXVFZGQ0kKVUFpa1J3SkxCemNHZk9GV0ZqLzJ3MDNFenp5ZVFkOC91NEFSaW5rNks2c1dpWVFlREhLaHMydzNwdz09Ci0tLS0tRU5EIFBVQkxJQyBLRVktLS0tLQo=
    scheduler.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWUzFZeVJIbGFTbXBzZVVoa1NrNXhia2w2Umtsc1QyeG1VRUpaZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFhM2hPVkUweVRrUldZVVozTUhwT2FrVjVUV3BaZUFwT1ZGRjRUa1JXWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRaV0UwTmpWdE5ucExaRlJKU1ZsdWJ6Ulpla1JGTXpnNU9FMXdPSFpVU0dKQk9FRjRiRWRtZERkbVIwRjFZMnh2TlRaWFFXUUtiWEl4VkhjNWRVRldTMlF5WTAxSE1WbDRiRXAyYjNvd04yUjRPSGR2ZW5adk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZUWmxjRmhUU0ROTGJ6a3dlR2xaVDJvMlNGUlNjRFpEU0U5MWMzZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUZ4ZGxoc1V6ZG9USFZpUmtjS2RuSmFUbGg0U1hSaU4xRmpSQ3RuY1hoMmN6QlpVSEJ3VW1oaVZXODRTVU5KVVVSRmNIVnVXRUYxY25SQ0wwaFZLM1ZDY1M5akwxTnJWMkpSZUU1U2FRcFdWalJwV0RkUk5rWldWaTlGVVQwOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwS0xTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp3YWtORFFWVjVaMEYzU1VKQlowbFZVbk00YkhWV2FuZDRhMVpsUkdKM1kySlpVVWhUZEU1WlUxaEJkME5uV1VsTGIxcEplbW93UlVGM1NYY0tTVVJGWlUxQ2QwZEJNVlZGUVhoTlZtRXpWbWxhV0VwMVdsaFNiR041TUhoT2VtczBUbFJWTkU5VVFUSk5RalJZUkZSSk1rMVVTWGxQVkVVeFRYcFpNQXBPYkc5WVJGUk5NazFVU1hsT2FrVXhUa1JGTUU1c2IzZEpSRVZsVFVKM1IwRXhWVVZCZUUxV1lUTldhVnBZU25WYVdGSnNZM2t3ZUU1NmF6Uk9WRlUwQ2s5VVFUSk5SbXQzUlhkWlNFdHZXa2w2YWpCRFFWRlpTVXR2V2tsNmFqQkVRVkZqUkZGblFVVm5Sa1UzYmpGeFpXbHNSMWszV1c4dkwySlZkREJOVXpRS2RHRk1ObE5HU0M5UldHcEdRbFV6U2pWWU5ETm9hVVkxYmtSd1JVbHFNMVJpTkdSdldqZzRhREpFUm1GalF6Z3ZZMUpYZHprMlJtMVpVR1Z4UXpaT2F3cE5SMGwzUkdkWlJGWlNNRkJCVVVndlFrRlJSRUZuUzJ0TlFUaEhRVEZWWkVWM1JVSXZkMUZHVFVGTlFrRm1PSGRJVVZsRVZsSXdUMEpDV1VWR1NsVkNDamx2TUZwa1NYTTNTVXBxWkVscVJWSTFTbTA1VUdOb1FrMURRVWRCTVZWa1JWRlJXazFDWlVOR1YzUXhXVzFXZVdKdFZqQmFXRTEwVFZSak5VOUVWVEVLVDBScmQwNXFRVXRDWjJkeGFHdHFUMUJSVVVSQlowNUpRVVJDUmtGcFJVRnpZakk0WjJobFYyVnBNMngwSzFWbFZHSlRWRmw2UWxoalIzWXhWVVUzTWdwcldqUTVjWEkzZG01dGQwTkpSWEpMUmpKVlQyRXlWVzlJTURGSk5pOXpia05VTlhwRWVGaEtXVlp1TDNkb1pHZDZWMng2Tm5VeEt3b3RMUzB0TFVWT1JDQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENnPT0KICAgIHNlcnZlcjogaHR0cHM6Ly8xMjcuMC4wLjE6NjQ0MwogIG5hbWU6IGVsYWJvcmF0ZQpjb250ZXh0czoKLSBjb250ZXh0OgogICAgY2x1c3RlcjogZWxhYm9yYXRlCiAgICB1c2VyOiBzeXN0ZW06a3ViZS1zY2hlZHVsZXJAZWxhYm9yYXRlCiAgbmFtZTogc3lzdGVtOmt1YmUtc2NoZWR1bGVyQGVsYWJvcmF0ZQpjdXJyZW50LWNvbnRleHQ6IHN5c3RlbTprdWJlLXNjaGVkdWxlckBlbGFib3JhdGUKa2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IHN5c3RlbTprdWJlLXNjaGVkdWxlckBlbGFib3JhdGUKICB1c2VyOgogICAgY2xpZW50LWNlcnRpZmljYXRlLWRhdGE6IExTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUpxYWtORFFWUlBaMEYzU1VKQlowbFZZVkJDVTBaS00zRkdiVVZ3Wm5KS05qRTJOV1pETTFSQksxWmpkME5uV1VsTGIxcEplbW93UlVGM1NYY0tSbFJGVkUxQ1JVZEJNVlZGUVhoTlMyRXpWbWxhV0VwMVdsaFNiR042UVdWR2R6QjVUbXBGZVUxcWEzaE9WRTB5VGtSV1lVWjNNSGxPZWtGNFRXcG5lQXBPVkZGNFRrUldZVTFEUVhoSWFrRmpRbWRPVmtKQlRWUkdXRTQxWXpOU2JHSlVjSEprVjBwc1RGaE9hbUZIVm10a1YzaHNZMnBDV2sxQ1RVZENlWEZIQ2xOTk5EbEJaMFZIUTBOeFIxTk5ORGxCZDBWSVFUQkpRVUpRVUZGaFprSkJSa1pQV0hkUVR5dFNiWHBYWm5WWFdtTjJjbEEwT1hwMlNrOU9lVFV6YUc0S2NHRmhPR1IwZVVkV05IRldVRzFZTlVwd1pGWXdkMFZqZVZKWFRtbFJaREJKT1UxMlVtdFhhWGxrYmpKamJtMXFWbXBDVlUxQk5FZEJNVlZrUkhkRlFnb3ZkMUZGUVhkSlJtOUVRVlJDWjA1V1NGTlZSVVJFUVV0Q1oyZHlRbWRGUmtKUlkwUkJha0ZOUW1kT1ZraFNUVUpCWmpoRlFXcEJRVTFDT0VkQk1WVmtDa2wzVVZsTlFtRkJSazl1Y1ZZd2FEbDVjVkJrVFZsdFJHOHJhREF3WVdWbmFIcHljazFCYjBkRFEzRkhVMDAwT1VKQlRVTkJNR3RCVFVWWlEwbFJRM29LYTFSUlZYaHBWbTFqUzFCNUswcE9jM1JvYWtaYU1HWkdSa0kwWVVodVZXSlViQzl3UWtoaFJsTlJTV2hCVUhWSmIwUTFjMVZVUm1aNVNuWXlaMk5IWVFvM2VYTm5SSGxPSzBaU2RXUXhWMUozV2t0bGRXSkJkRU1LTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89CiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVWhOYmpWc1pGcFVXV1YwWmxadlEwVXlNbGwwVFRKWlJFb3ZiVE15ZW5ScVRuTlBkbE5hYUVGbWMzTnZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRk9EbENjRGhGUVZWVk5XWkJPRGMxUjJKT1dpczFXbXg1SzNNdmFqTlBPR3MwTTB4dVpVZGxiSEJ5ZURJelNWcFlhWEJWS3dwYVptdHRiREZZVkVGU2VrcEdXVEpLUWpOUmFqQjVPVWRTWVV4S01tWmFlV1ZSUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
  metadata:
    annotations:
      hearth.dev/applied: dc7e6fd6d46829400886c57a
    creationTimestamp: "2026-12-29T15:41:45Z"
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
            k:{"uid":"f7549d45-fd19-4a9c-abdd-7e4b7107585e"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-29T15:41:46Z"
    name: elaborate-certs
    namespace: test-9pp6vv
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: f7549d45-fd19-4a9c-abdd-7e4b7107585e
    resourceVersion: "369"
    uid: 89ab8738-5774-486f-9659-fe525cea32cb
  type: Opaque
- data:
    authorization.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjFiZXRhMQphdXRob3JpemVyczoKLSBuYW1lOiBub2RlCiAgdHlwZTogTm9kZQotIG5hbWU6IHJiYWMKICB0eXBlOiBSQkFDCmtpbmQ6IEF1dGhvcml6YXRpb25Db25maWd1cmF0aW9uCg==
    egress.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLms4cy5pby92MWJldGExCmVncmVzc1NlbGVjdGlvbnM6Ci0gY29ubmVjdGlvbjoKICAgIHByb3h5UHJvdG9jb2w6IEdSUEMKICAgIHRyYW5zcG9ydDoKICAgICAgdWRzOgogICAgICAgIHVkc05hbWU6IC9ydW4va29ubmVjdGl2aXR5L3NlcnZlci5zb2NrCiAgbmFtZTogY2x1c3RlcgpraW5kOiBFZ3Jlc3NTZWxlY3RvckNvbmZpZ3VyYXRpb24K
    encryption.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjEKa2luZDogRW5jcnlwdGlvbkNvbmZpZ3VyYXRpb24KcmVzb3VyY2VzOgotIHByb3ZpZGVyczoKICAtIHNlY3JldGJveDoKICAgICAga2V5czoKICAgICAgLSBuYW1lOiBrZXkxCiAgICAgICAgc2VjcmV0OiBMUWZTWE9UeksraldQUllUV2V4UEtibUNpTEw5ZXdST3ovMFF4dkNQeEs0PQogIHJlc291cmNlczoKICAtIHNlY3JldHMK
  metadata:
    annotations:
      hearth.dev/applied: 025e799202951dea8fc7cc4c
    creationTimestamp: "2026-12-29T15:41:45Z"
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
            k:{"uid":"f7549d45-fd19-4a9c-abdd-7e4b7107585e"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-29T15:41:45Z"
    name: elaborate-config
    namespace: test-9pp6vv
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: f7549d45-fd19-4a9c-abdd-7e4b7107585e
    resourceVersion: "343"
    uid: 61cf9096-60ad-4f05-8f65-6987305ee1fa
  type: Opaque
- data:
    encryption-key: LQfSXOTzK+jWPRYTWexPKbmCiLL9ewROz/0QxvCPxK4=
    token: NjdMU0hSQ1hPNUFYQ09UQ0pERjJZNU1TSUo=
  metadata:
    annotations:
      hearth.dev/datastore: test-9pp6vv-fq4
      hearth.dev/initialized: "true"
    creationTimestamp: "2026-12-29T15:41:45Z"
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
      time: "2026-12-29T15:41:45Z"
    name: elaborate-datastore
    namespace: test-9pp6vv
    resourceVersion: "336"
    uid: 066abb00-f67d-441b-9ed6-e51e9e231716
  type: Opaque
- data:
    bridge.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ5akNDQVhDZ0F3SUJBZ0lVUjNJUEZxY2UzWnV0OHQ2MGNORndhbFo1SHpvd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakk1TVRVek5qUTJXaGNOTXpZeApNakkyTVRVME1UUTJXakFrTVNJd0lBWURWUVFERXhsbWNtOXVkQzF3Y205NGVTMWpZUzB4TnprNE5UVTRPVEEyCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRTJYL3JVazNMelJYKzdqWDVNM3gwajI0VFJlWisKQVFCVmdZeGxqc0ZqUXJ2ZzNETmRkeXMrQjcxN0kwRkswTVA1NWZSN1Exc3M0blRKbHM3NDNwcklBS09CaWpDQgpoekFPQmdOVkhROEJBZjhFQkFNQ0FxUXdEd1lEVlIwVEFRSC9CQVV3QXdFQi96QWRCZ05WSFE0RUZnUVVhMmt4CnpDMTJKMitFYUE5a09xS09JSnJBdjhNd0h3WURWUjBqQkJnd0ZvQVU3Y0ZpTm55aUlJdHFyMkpLTDhUVGtZU1kKaEdjd0pBWURWUjBSQkIwd0c0SVpabkp2Ym5RdGNISnZlSGt0WTJFdE1UYzVPRFUxT0Rrd05qQUtCZ2dxaGtqTwpQUVFEQWdOSUFEQkZBaUVBL051QmhvVkM0N0tnRE1YUWZWU0xNWXlDc01Lc2kyL0lpVUZ2eXQvTWpDOENJQm5tClBqaHpnRm4yUmo5VWpRaFFVY0FMeEpFRjBEUGJZeFlrSThLcGFEblEKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    next.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJzekNDQVZpZ0F3SUJBZ0lVSjZRbDBQVE9SUDljY2ZlTVB1V2wxaVZPbzBZd0NnWUlLb1pJemowRUF3SXcKSkRFaU1DQUdBMVVFQXhNWlpuSnZiblF0Y0hKdmVIa3RZMkV0TVRjNU9EVTFPRGt3TmpBZUZ3MHlOakV5TWpreApOVE0yTkRaYUZ3MHpOakV5TWpZeE5UUXhORFphTUNReElqQWdCZ05WQkFNVEdXWnliMjUwTFhCeWIzaDVMV05oCkxURTNPVGcxTlRnNU1EWXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVFpmK3RTVGN2TkZmN3UKTmZremZIU1BiaE5GNW40QkFGV0JqR1dPd1dOQ3UrRGNNMTEzS3o0SHZYc2pRVXJRdy9ubDlIdERXeXppZE1tVwp6dmplbXNnQW8yZ3daakFPQmdOVkhROEJBZjhFQkFNQ0FxUXdEd1lEVlIwVEFRSC9CQVV3QXdFQi96QWRCZ05WCkhRNEVGZ1FVYTJreHpDMTJKMitFYUE5a09xS09JSnJBdjhNd0pBWURWUjBSQkIwd0c0SVpabkp2Ym5RdGNISnYKZUhrdFkyRXRNVGM1T0RVMU9Ea3dOakFLQmdncWhrak9QUVFEQWdOSkFEQkdBaUVBdEY4ektNMnJGTGV6S211eApzVFRJY0NtUVpuSVR4RWZuODVCRFBNckkzcWdDSVFDWVNWajNpOXI5UWZNSUl1SW9MTnFZQnlUQmdFSldFZlYvCkN1cEk1RjFpbFE9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    next.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUZmbTliTkxxN003SDdFYVZOYmpEWXA4SWRPdmtPZndybUx1QkgrMWI3WFFvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFMlgvclVrM0x6UlgrN2pYNU0zeDBqMjRUUmVaK0FRQlZnWXhsanNGalFydmczRE5kZHlzKwpCNzE3STBGSzBNUDU1ZlI3UTFzczRuVEpsczc0M3BySUFBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrakNDQVRlZ0F3SUJBZ0lVUzRFbVFkdkg4N0o5Y0NQREp1eURUcmFVcFpBd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakk1TVRVek5qUTFXaGNOTXpZeApNakkyTVRVME1UUTFXakFaTVJjd0ZRWURWUVFERXc1bWNtOXVkQzF3Y205NGVTMWpZVEJaTUJNR0J5cUdTTTQ5CkFnRUdDQ3FHU000OUF3RUhBMElBQkpOYkNnWkIzbkJqaHZPdDRCMXhYOXlZUmRUWmRRc1NhQml6SG5RNitSc08KSG9oNG5VcU9WeEZsNWFmSE1VdkRsVC9RMnNweGZqemxUeS8rNlJKV3hWcWpYVEJiTUE0R0ExVWREd0VCL3dRRQpBd0lDcERBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUIwR0ExVWREZ1FXQkJUdHdXSTJmS0lnaTJxdllrb3Z4Tk9SCmhKaUVaekFaQmdOVkhSRUVFakFRZ2c1bWNtOXVkQzF3Y205NGVTMWpZVEFLQmdncWhrak9QUVFEQWdOSkFEQkcKQWlFQTZqM21uc3VPMENxZ0Y3cjRBT1U5a0hlcU1yV2hXelNxQ2czaWFzV1gyUjRDSVFEVUtNbk0rUmQ4Y3ZoVQpNdnpLNGZRYi9xV1BBWjFtbng2VEVGRGhNY3VVOUE9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSVBYU2Q4UXh0SXJCdXRnWHhNWHBla0NJbnVDQ1FmMWJtd25WOThlSllWQTdvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFazFzS0JrSGVjR09HODYzZ0hYRmYzSmhGMU5sMUN4Sm9HTE1lZERyNUd3NGVpSGlkU281WApFV1hscDhjeFM4T1ZQOURheW5GK1BPVlBMLzdwRWxiRldnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    annotations:
      hearth.dev/rotation-id: "2"
      hearth.dev/rotation-stage: TrustingBoth
    creationTimestamp: "2026-12-29T15:41:45Z"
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
      time: "2026-12-29T15:41:46Z"
    name: elaborate-proxy
    namespace: test-9pp6vv
    resourceVersion: "363"
    uid: 741c474a-8b6b-4758-8a59-64916aaacf60
  type: Opaque
- data:
    next.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFc0Z4VkxFSisyOWtaR1BxSy9wVGozNldUVkZDSQpVQWlrUndKTEJ6Y0dmT0ZXRmovMncwM0V6enllUWQ4L3U0QVJpbms2SzZzV2lZUWVESEtoczJ3M3B3PT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
    next.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU5WVEhKR3doN0NEQ29iT1I3UklhMlIrUlhzblRKTE1haGlNN1FoaG5xM29vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFc0Z4VkxFSisyOWtaR1BxSy9wVGozNldUVkZDSVVBaWtSd0pMQnpjR2ZPRldGai8ydzAzRQp6enllUWQ4L3U0QVJpbms2SzZzV2lZUWVESEtoczJ3M3B3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    tls.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFR0kybGpKci96SFY4MHJRUG5NZ0l0VWplR2F5Ywo3MU4xeTY1NmRMVThmcFI3UFBleHZabFZDU1B2Y2ZpL3VlSEY1RkJLVDhlL0liNldZQkl5Z0Q5WEhRPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUxyU1MxdHlQVU9MNW1mcDMyL0E2RTdZTVN1Y1J3bUsrY1gwMlJ4TEszV1pvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFR0kybGpKci96SFY4MHJRUG5NZ0l0VWplR2F5YzcxTjF5NjU2ZExVOGZwUjdQUGV4dlpsVgpDU1B2Y2ZpL3VlSEY1RkJLVDhlL0liNldZQkl5Z0Q5WEhRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    annotations:
      hearth.dev/rotation-id: "2"
      hearth.dev/rotation-stage: TrustingBoth
    creationTimestamp: "2026-12-29T15:41:45Z"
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
      time: "2026-12-29T15:41:46Z"
    name: elaborate-sa
    namespace: test-9pp6vv
    resourceVersion: "364"
    uid: 3a950509-5fd0-49a9-b381-6334982ba95d
  type: Opaque
service:
  metadata:
    annotations:
      hearth.dev/applied: 33db7f14e9eecd8b067de2e2
    creationTimestamp: "2026-12-29T15:41:45Z"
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
            k:{"uid":"f7549d45-fd19-4a9c-abdd-7e4b7107585e"}: {}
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
      time: "2026-12-29T15:41:45Z"
    name: elaborate
    namespace: test-9pp6vv
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: f7549d45-fd19-4a9c-abdd-7e4b7107585e
    resourceVersion: "334"
    uid: 7e2bf0bf-a71a-4004-a759-ce7d9e1fef41
  spec:
    clusterIP: 127.26.67.64
    clusterIPs:
    - 127.26.67.64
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
    creationTimestamp: "2026-12-29T15:41:45Z"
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
      time: "2026-12-29T15:41:45Z"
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
      time: "2026-12-29T15:41:46Z"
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
      time: "2026-12-29T15:41:46Z"
    name: elaborate
    namespace: test-9pp6vv
    resourceVersion: "377"
    uid: f7549d45-fd19-4a9c-abdd-7e4b7107585e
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
      name: test-9pp6vv-fq4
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
      fingerprint: sha256:e1cf989d74f599de55cde4aae1db5872744000dfb459384b99f8bb9b25deaf0d
      observedGeneration: 2
      state: Suspended
      unprovenSince: "2026-12-29T15:41:45.000000Z"
    availableReplicas: 0
    certificates:
      caRotation:
        id: "2"
        message: The control plane is learning to trust both CAs. Workers need to
          do nothing yet.
        stage: TrustingBoth
      nextExpiry: "2027-01-28T15:41:45Z"
      nextRenewal: "2027-01-18T06:42:18Z"
      serviceAccountKeyRotation:
        id: "2"
        message: The control plane is learning to trust both keys. Workers need to
          do nothing yet.
        stage: TrustingBoth
    conditions:
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: 'BootstrapReady: no replica is ready; RolledOut says why'
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: 'RolledOut: pods with the current template are starting'
      observedGeneration: 2
      reason: RollingOut
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: ""
      observedGeneration: 1
      reason: NotRollingOut
      status: "False"
      type: RollingOut
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingDown
      status: "False"
      type: ScalingDown
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingUp
      status: "False"
      type: ScalingUp
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: AddonsReady
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: AdminKubeconfigReady
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: AuthWebhooksReady
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: nothing is backed up, because the namespace test-pjqcmd has no BackupStore
        called default that allows this one
      observedGeneration: 2
      reason: NoBackupStore
      status: "False"
      type: BackupCurrent
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: BootstrapReady
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: every certificate is valid and matches the spec
      observedGeneration: 2
      reason: Issued
      status: "True"
      type: CertificatesReady
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: ControllersReady
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: the tenant has its own user and prefix in the DataStore test-9pp6vv-fq4
      observedGeneration: 2
      reason: Provisioned
      status: "True"
      type: DataStoreReady
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: pods with the current template are starting
      observedGeneration: 2
      reason: RollingOut
      status: "False"
      type: RolledOut
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: the tenant asks for no Gateway
      observedGeneration: 2
      reason: NoGateway
      status: "True"
      type: RouteReady
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: WorkersConnected
    - lastTransitionTime: "2026-12-29T15:41:45Z"
      message: ""
      observedGeneration: 2
      reason: NotPaused
      status: "False"
      type: Paused
    endpoint:
      host: 127.26.67.64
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
      dataStore: test-9pp6vv-fq4
      id: t0e72e92b346ba4da1c38df144146fb8
