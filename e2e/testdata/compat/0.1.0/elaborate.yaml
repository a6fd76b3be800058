# Recorded by make compat-fixtures. Its keys were made for this file, and guard nothing.
dataStoreUID: 7faecfb1-ca36-4808-b033-2baf0fe26b10
deployment:
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "2"
      hearth.dev/applied: 0aa745949bf0d24299c2595e
    creationTimestamp: "2026-12-25T14:55:53Z"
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
            k:{"uid":"7e378bab-444c-4897-9bb0-053781ccfe0d"}: {}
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
      time: "2026-12-25T14:55:54Z"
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
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T14:55:55Z"
    name: elaborate
    namespace: test-jfqsgj
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: 7e378bab-444c-4897-9bb0-053781ccfe0d
    resourceVersion: "511"
    uid: 42f741b2-345e-4ca8-9bfd-5e36b1144277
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
          hearth.dev/certificates-checksum: c1e753317c61ef67f9d45c79919e7f14
          hearth.dev/config-checksum: e23cc767597b4e79e99863fef37fd5d8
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
          - --etcd-servers=https://127.55.164.3:2379
          - --etcd-prefix=/t36ef21b2ac0677dd5d41269e24a2592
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
    - lastTransitionTime: "2026-12-25T14:55:53Z"
      lastUpdateTime: "2026-12-25T14:55:53Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T14:55:53Z"
      lastUpdateTime: "2026-12-25T14:55:54Z"
      message: Created new replica set "elaborate-6844b9d77f"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    observedGeneration: 2
    replicas: 2
    terminatingReplicas: 0
    unavailableReplicas: 3
etcd:
  /t36ef21b2ac0677dd5d41269e24a2592/_hearth/claims/7e378bab-444c-4897-9bb0-053781ccfe0d: '{"namespace":"test-jfqsgj","name":"elaborate","dataStoreUID":"7faecfb1-ca36-4808-b033-2baf0fe26b10"}'
  /t36ef21b2ac0677dd5d41269e24a2592/_hearth/marker: '{"network":{"serviceCIDRs":["10.100.0.0/16","fd00:1::/108"],"podCIDRs":["10.200.0.0/16","fd00:2::/56"],"clusterDomain":"example.test"}}'
etcdEndpoint: https://127.55.164.3:2379
secrets:
- data:
    admin.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWVG5CbVdVTTRhbmREUjNVNFkzQkpaSEJ6YzNKeFRFaFJOVEJWZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPUkZWM1RsUk9ZVVozTUhwT2FrVjVUV3BKZUFwT1JGVXhUbFJPWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlVWa3hCYWtaRFNXeExkVFZOV1ZGWk9YaEtTVFJwWkhGa09UTm5NbkZNTjNSU2VWQjJOM0V5Y1dWUk5VbHZNbmRvUmxCU1lrd0tRbTA1ZEVOV1lYSjRkMFl6ZUUxWFVGVnRVMVpWT1VWVVJqZ3lZVkV5UTFSdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZVUm9aME56YVZoUlZUQTFibnBVYldNMlZtUk5Zbk5tY0c1c1ZYZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUV5VlNzNU5HaDZNVTl0YTBjS1dtTlVXbkZFVW5GR1RTOU5VbXB1Y25velpTOWxZblZNTVhFNE5HaDZWVU5KVVVOSVYxbFNPRXhGYVc0eFUwZHNhM0JXT1VFNFYwdG1hVXN6VVZWYWRnbzFWRkF6WkhZdmRsZzNOVlo2UVQwOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwS0xTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp3ZWtORFFWVjVaMEYzU1VKQlowbFZabnAyTjNCSGVHUjJaRFpJTkVwbk4wTkNkVEZQWWl0QmVGRk5kME5uV1VsTGIxcEplbW93UlVGM1NYY0tTVVJGWlUxQ2QwZEJNVlZGUVhoTlZtRXpWbWxhV0VwMVdsaFNiR041TUhoT2VtczBUV3BGZDA1VVZUQk5RalJZUkZSSk1rMVVTWGxPVkVVd1RsUkJNUXBPUm05WVJGUk5NazFVU1hsTmFrVXdUbFJWTVU1R2IzZEpSRVZsVFVKM1IwRXhWVVZCZUUxV1lUTldhVnBZU25WYVdGSnNZM2t3ZUU1NmF6Uk5ha1YzQ2s1VVZUQk5SbXQzUlhkWlNFdHZXa2w2YWpCRFFWRlpTVXR2V2tsNmFqQkVRVkZqUkZGblFVVllVemwyYVdkV1JGbEhjSGh6ZVRGT1Iyc3lWMWxFZGtFS2FHOVdTaTlHV0dOSVJFVlFSREpwTVd0NmRXbEdUMG9yV0RkaGVITnFjMjFQT0hJMU9XRnVjeTlxVFdReWNFWTBRa3BZVGxKU1NHeHhUVmRYZERaT2F3cE5SMGwzUkdkWlJGWlNNRkJCVVVndlFrRlJSRUZuUzJ0TlFUaEhRVEZWWkVWM1JVSXZkMUZHVFVGTlFrRm1PSGRJVVZsRVZsSXdUMEpDV1VWR1MxRnZDbE5xUjBKTVN6aFlRbWhYVGt0WFVXdHZVSEZtY1dKYVNFMURRVWRCTVZWa1JWRlJXazFDWlVOR1YzUXhXVzFXZVdKdFZqQmFXRTEwVFZSak5VOUVTWGdLVFVSVk1VNUVRVXRDWjJkeGFHdHFUMUJSVVVSQlowNUtRVVJDUjBGcFJVRjBTbE4wWmtaS1FuZHVURFJuV2pKMWNuZElaekZaTjFkNlNFSm5kazFwV2dwQllsb3JNMkZHVW0xaE5FTkpVVU52ZVROb1lrMU5UM0ZaTDFKMWExVnNVRUZPUTJjNFIxcFNaa1IzZW5wR2FHVjFPR1pUZVVrelUweG5QVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89CiAgICBzZXJ2ZXI6IGh0dHBzOi8vMTI3LjU1LjE2MC4xMjI6NjQ0MwogIG5hbWU6IGVsYWJvcmF0ZQpjb250ZXh0czoKLSBjb250ZXh0OgogICAgY2x1c3RlcjogZWxhYm9yYXRlCiAgICB1c2VyOiBrdWJlcm5ldGVzLWFkbWluCiAgbmFtZToga3ViZXJuZXRlcy1hZG1pbkBlbGFib3JhdGUKY3VycmVudC1jb250ZXh0OiBrdWJlcm5ldGVzLWFkbWluQGVsYWJvcmF0ZQpraW5kOiBDb25maWcKdXNlcnM6Ci0gbmFtZToga3ViZXJuZXRlcy1hZG1pbgogIHVzZXI6CiAgICBjbGllbnQtY2VydGlmaWNhdGUtZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNVSnhWRU5EUVZVclowRjNTVUpCWjBsVlVYWjBVRFF3YUVocFdUSndORVk1Ulhkb1kyUkxSMmwwZUhNNGQwTm5XVWxMYjFwSmVtb3dSVUYzU1hjS1JsUkZWRTFDUlVkQk1WVkZRWGhOUzJFelZtbGFXRXAxV2xoU2JHTjZRV1ZHZHpCNVRtcEZlVTFxVlhoT1JGVjNUbFJPWVVaM01IbE9la0Y0VFdwUmVBcE9SRlV4VGxST1lVMUVkM2hJZWtGa1FtZE9Wa0pCYjFSR2JYUXhXVzFXYUZwSE1EWlpNbmd4WXpOU2JHTnBNV2hhUnpGd1ltNU5lRWRVUVZoQ1owNVdDa0pCVFZSRlIzUXhXVzFXZVdKdFZqQmFXRTEwV1ZkU2RHRlhOSGRYVkVGVVFtZGpjV2hyYWs5UVVVbENRbWRuY1docmFrOVFVVTFDUW5kT1EwRkJWSGtLUzFaVU1HMW9OVlp5VlcwMVJsUnZOVEJEU214TE5IQTJiWEZsV25SUGJrSnZWV0p3VjJsdE1rY3llV1phYUROWFZYQk9iRmhMZUVaNVFtSkdOMmR4WXdwVGN5OW9NelIwTVhreVlUSnVjVnBsV0dGaGNtOHhXWGRXUkVGUFFtZE9Wa2hST0VKQlpqaEZRa0ZOUTBKaFFYZEZkMWxFVmxJd2JFSkJkM2REWjFsSkNrdDNXVUpDVVZWSVFYZEpkMFJCV1VSV1VqQlVRVkZJTDBKQlNYZEJSRUZtUW1kT1ZraFRUVVZIUkVGWFowSlJUMGRCUzNsS1pFSlVWRzFtVGs5YWVuQUtWakI0ZFhncmJXVldWRUZMUW1kbmNXaHJhazlRVVZGRVFXZE9TVUZFUWtaQmFVRlVhRU5JTlhCVUsyRldXV3hJVHpSMU9VaG9NSFU0UWs4NGRXcHhOd3BpY21WQk5tVk9Ta0Z3WTNOM2QwbG9RVTgyTlhOWVJtRTBObmhDTmtNclEySk5ORlZYUXpGcWJETklTMEo2TTJKTVUyZENhM3BEYTNCcFlXWUtMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0KICAgIGNsaWVudC1rZXktZGF0YTogTFMwdExTMUNSVWRKVGlCRlF5QlFVa2xXUVZSRklFdEZXUzB0TFMwdENrMUlZME5CVVVWRlNVSkJZMXBKTjI1c1NqaHBiMDA0YldGUlZHTXZjbTgxT0ZOTVRFOUxhREJIYmtsSVNTdHFTV2REWnpGdlFXOUhRME54UjFOTk5Ea0tRWGRGU0c5VlVVUlJaMEZGT0dsc1ZUbEtiMlZXWVRGS2RWSlZOazlrUVdsYVUzVkxaWEJ4Ym0xaVZIQjNZVVpITmxadmNIUm9kSE51TWxsa01XeExWQXBhVm5selVtTm5WM2hsTkV0dVJYSlFOR1FyVEdSamRHMTBjRFp0V0d3eWJYRjNQVDBLTFMwdExTMUZUa1FnUlVNZ1VGSkpWa0ZVUlNCTFJWa3RMUzB0TFFvPQo=
    admin.svc: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWVG5CbVdVTTRhbmREUjNVNFkzQkpaSEJ6YzNKeFRFaFJOVEJWZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPUkZWM1RsUk9ZVVozTUhwT2FrVjVUV3BKZUFwT1JGVXhUbFJPWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlVWa3hCYWtaRFNXeExkVFZOV1ZGWk9YaEtTVFJwWkhGa09UTm5NbkZNTjNSU2VWQjJOM0V5Y1dWUk5VbHZNbmRvUmxCU1lrd0tRbTA1ZEVOV1lYSjRkMFl6ZUUxWFVGVnRVMVpWT1VWVVJqZ3lZVkV5UTFSdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZVUm9aME56YVZoUlZUQTFibnBVYldNMlZtUk5Zbk5tY0c1c1ZYZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUV5VlNzNU5HaDZNVTl0YTBjS1dtTlVXbkZFVW5GR1RTOU5VbXB1Y25velpTOWxZblZNTVhFNE5HaDZWVU5KVVVOSVYxbFNPRXhGYVc0eFUwZHNhM0JXT1VFNFYwdG1hVXN6VVZWYWRnbzFWRkF6WkhZdmRsZzNOVlo2UVQwOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwS0xTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp3ZWtORFFWVjVaMEYzU1VKQlowbFZabnAyTjNCSGVHUjJaRFpJTkVwbk4wTkNkVEZQWWl0QmVGRk5kME5uV1VsTGIxcEplbW93UlVGM1NYY0tTVVJGWlUxQ2QwZEJNVlZGUVhoTlZtRXpWbWxhV0VwMVdsaFNiR041TUhoT2VtczBUV3BGZDA1VVZUQk5RalJZUkZSSk1rMVVTWGxPVkVVd1RsUkJNUXBPUm05WVJGUk5NazFVU1hsTmFrVXdUbFJWTVU1R2IzZEpSRVZsVFVKM1IwRXhWVVZCZUUxV1lUTldhVnBZU25WYVdGSnNZM2t3ZUU1NmF6Uk5ha1YzQ2s1VVZUQk5SbXQzUlhkWlNFdHZXa2w2YWpCRFFWRlpTVXR2V2tsNmFqQkVRVkZqUkZGblFVVllVemwyYVdkV1JGbEhjSGh6ZVRGT1Iyc3lWMWxFZGtFS2FHOVdTaTlHV0dOSVJFVlFSREpwTVd0NmRXbEdUMG9yV0RkaGVITnFjMjFQT0hJMU9XRnVjeTlxVFdReWNFWTBRa3BZVGxKU1NHeHhUVmRYZERaT2F3cE5SMGwzUkdkWlJGWlNNRkJCVVVndlFrRlJSRUZuUzJ0TlFUaEhRVEZWWkVWM1JVSXZkMUZHVFVGTlFrRm1PSGRJVVZsRVZsSXdUMEpDV1VWR1MxRnZDbE5xUjBKTVN6aFlRbWhYVGt0WFVXdHZVSEZtY1dKYVNFMURRVWRCTVZWa1JWRlJXazFDWlVOR1YzUXhXVzFXZVdKdFZqQmFXRTEwVFZSak5VOUVTWGdLVFVSVk1VNUVRVXRDWjJkeGFHdHFUMUJSVVVSQlowNUtRVVJDUjBGcFJVRjBTbE4wWmtaS1FuZHVURFJuV2pKMWNuZElaekZaTjFkNlNFSm5kazFwV2dwQllsb3JNMkZHVW0xaE5FTkpVVU52ZVROb1lrMU5UM0ZaTDFKMWExVnNVRUZPUTJjNFIxcFNaa1IzZW5wR2FHVjFPR1pUZVVrelUweG5QVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89CiAgICBzZXJ2ZXI6IGh0dHBzOi8vZWxhYm9yYXRlLnRlc3QtamZxc2dqLnN2Yzo2NDQzCiAgbmFtZTogZWxhYm9yYXRlCmNvbnRleHRzOgotIGNvbnRleHQ6CiAgICBjbHVzdGVyOiBlbGFib3JhdGUKICAgIHVzZXI6IGt1YmVybmV0ZXMtYWRtaW4KICBuYW1lOiBrdWJlcm5ldGVzLWFkbWluQGVsYWJvcmF0ZQpjdXJyZW50LWNvbnRleHQ6IGt1YmVybmV0ZXMtYWRtaW5AZWxhYm9yYXRlCmtpbmQ6IENvbmZpZwp1c2VyczoKLSBuYW1lOiBrdWJlcm5ldGVzLWFkbWluCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKeFZFTkRRVlVyWjBGM1NVSkJaMGxWVVhaMFVEUXdhRWhwV1RKd05FWTVSWGRvWTJSTFIybDBlSE00ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPUkZWM1RsUk9ZVVozTUhsT2VrRjRUV3BSZUFwT1JGVXhUbFJPWVUxRWQzaElla0ZrUW1kT1ZrSkJiMVJHYlhReFdXMVdhRnBITURaWk1uZ3hZek5TYkdOcE1XaGFSekZ3WW01TmVFZFVRVmhDWjA1V0NrSkJUVlJGUjNReFdXMVdlV0p0VmpCYVdFMTBXVmRTZEdGWE5IZFhWRUZVUW1kamNXaHJhazlRVVVsQ1FtZG5jV2hyYWs5UVVVMUNRbmRPUTBGQlZIa0tTMVpVTUcxb05WWnlWVzAxUmxSdk5UQkRTbXhMTkhBMmJYRmxXblJQYmtKdlZXSndWMmx0TWtjeWVXWmFhRE5YVlhCT2JGaExlRVo1UW1KR04yZHhZd3BUY3k5b016UjBNWGt5WVRKdWNWcGxXR0ZoY204eFdYZFdSRUZQUW1kT1ZraFJPRUpCWmpoRlFrRk5RMEpoUVhkRmQxbEVWbEl3YkVKQmQzZERaMWxKQ2t0M1dVSkNVVlZJUVhkSmQwUkJXVVJXVWpCVVFWRklMMEpCU1hkQlJFRm1RbWRPVmtoVFRVVkhSRUZYWjBKUlQwZEJTM2xLWkVKVVZHMW1UazlhZW5BS1ZqQjRkWGdyYldWV1ZFRkxRbWRuY1docmFrOVFVVkZFUVdkT1NVRkVRa1pCYVVGVWFFTklOWEJVSzJGV1dXeElUelIxT1Vob01IVTRRazg0ZFdweE53cGljbVZCTm1WT1NrRndZM04zZDBsb1FVODJOWE5ZUm1FME5uaENOa01yUTJKTk5GVlhRekZxYkROSVMwSjZNMkpNVTJkQ2EzcERhM0JwWVdZS0xTMHRMUzFGVGtRZ1EwVlNWRWxHU1VOQlZFVXRMUzB0TFFvPQogICAgY2xpZW50LWtleS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJGUXlCUVVrbFdRVlJGSUV0RldTMHRMUzB0Q2sxSVkwTkJVVVZGU1VKQlkxcEpOMjVzU2pocGIwMDRiV0ZSVkdNdmNtODFPRk5NVEU5TGFEQkhia2xJU1N0cVNXZERaekZ2UVc5SFEwTnhSMU5OTkRrS1FYZEZTRzlWVVVSUlowRkZPR2xzVlRsS2IyVldZVEZLZFZKVk5rOWtRV2xhVTNWTFpYQnhibTFpVkhCM1lVWkhObFp2Y0hSb2RITnVNbGxrTVd4TFZBcGFWbmx6VW1OblYzaGxORXR1UlhKUU5HUXJUR1JqZEcxMGNEWnRXR3d5YlhGM1BUMEtMUzB0TFMxRlRrUWdSVU1nVUZKSlZrRlVSU0JMUlZrdExTMHRMUW89Cg==
  metadata:
    annotations:
      hearth.dev/applied: a2e396d04cd8b76834aa1fb9
    creationTimestamp: "2026-12-25T14:55:53Z"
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
            k:{"uid":"7e378bab-444c-4897-9bb0-053781ccfe0d"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-25T14:55:54Z"
    name: elaborate-admin-kubeconfig
    namespace: test-jfqsgj
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: 7e378bab-444c-4897-9bb0-053781ccfe0d
    resourceVersion: "497"
    uid: ace36458-bd13-46f9-a760-d6fbc14d46b8
  type: Opaque
- data:
    bridge.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ2akNDQVdTZ0F3SUJBZ0lVV05jS3Npd21NK0pGeFNtUG8rdUJoQWN2YWcwd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhORFV3TlRSYUZ3MHpOakV5TWpJeApORFUxTlRSYU1DQXhIakFjQmdOVkJBTVRGV3QxWW1WeWJtVjBaWE10TVRjNU9ESXhNRFUxTkRCWk1CTUdCeXFHClNNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJGMHZiNG9GUTJCcWNiTXRUUnBObG1BN3dJYUZTZnhWM0J3eER3OW8KdFpNN29oVGlmbCsyc2JJN0pqdksrZldwN1A0ekhkcVJlQVNWelVVUjVhakZscmVqZ1lZd2dZTXdEZ1lEVlIwUApBUUgvQkFRREFnS2tNQThHQTFVZEV3RUIvd1FGTUFNQkFmOHdIUVlEVlIwT0JCWUVGS1FvU2pHQkxLOFhCaFdOCktXUWtvUHFmcWJaSE1COEdBMVVkSXdRWU1CYUFGQTRZQXJJbDBGTk9aODA1bk9sWFRHN0g2WjVWTUNBR0ExVWQKRVFRWk1CZUNGV3QxWW1WeWJtVjBaWE10TVRjNU9ESXhNRFUxTkRBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlBYQp5UGJqdHZhemRvaTEvcExjMU9YV1RzZzgrL3N3QmFmWU5hSWVidkVQVHdJaEFMeGRYQ0g3L0FqQ05kb1M4VnRPCndpZTI0Kzg2VTR5QTFXQlQxSDFtQnZ3MQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    next.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwekNDQVV5Z0F3SUJBZ0lVZnp2N3BHeGR2ZDZINEpnN0NCdTFPYitBeFFNd0NnWUlLb1pJemowRUF3SXcKSURFZU1Cd0dBMVVFQXhNVmEzVmlaWEp1WlhSbGN5MHhOems0TWpFd05UVTBNQjRYRFRJMk1USXlOVEUwTlRBMQpORm9YRFRNMk1USXlNakUwTlRVMU5Gb3dJREVlTUJ3R0ExVUVBeE1WYTNWaVpYSnVaWFJsY3kweE56azRNakV3Ck5UVTBNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVYUzl2aWdWRFlHcHhzeTFOR2syV1lEdkEKaG9WSi9GWGNIREVQRDJpMWt6dWlGT0orWDdheHNqc21POHI1OWFucy9qTWQycEY0QkpYTlJSSGxxTVdXdDZOawpNR0l3RGdZRFZSMFBBUUgvQkFRREFnS2tNQThHQTFVZEV3RUIvd1FGTUFNQkFmOHdIUVlEVlIwT0JCWUVGS1FvClNqR0JMSzhYQmhXTktXUWtvUHFmcWJaSE1DQUdBMVVkRVFRWk1CZUNGV3QxWW1WeWJtVjBaWE10TVRjNU9ESXgKTURVMU5EQUtCZ2dxaGtqT1BRUURBZ05KQURCR0FpRUF0SlN0ZkZKQnduTDRnWjJ1cndIZzFZN1d6SEJndk1pWgpBYlorM2FGUm1hNENJUUNveTNoYk1NT3FZL1J1a1VsUEFOQ2c4R1pSZkR3enpGaGV1OGZTeUkzU0xnPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    next.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU9Id3gvYlpHOVJkK1VMYU5GUUdOajJyYTZDSzdkVE03cXI0SWhJUEw2OUlvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFWFM5dmlnVkRZR3B4c3kxTkdrMldZRHZBaG9WSi9GWGNIREVQRDJpMWt6dWlGT0orWDdheApzanNtTzhyNTlhbnMvak1kMnBGNEJKWE5SUkhscU1XV3R3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoakNDQVN1Z0F3SUJBZ0lVTnBmWUM4andDR3U4Y3BJZHBzc3JxTEhRNTBVd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhORFV3TlROYUZ3MHpOakV5TWpJeApORFUxTlROYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFUVkxBakZDSWxLdTVNWVFZOXhKSTRpZHFkOTNnMnFMN3RSeVB2N3EycWVRNUlvMndoRlBSYkwKQm05dENWYXJ4d0YzeE1XUFVtU1ZVOUVURjgyYVEyQ1RvMWt3VnpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVURoZ0NzaVhRVTA1bnpUbWM2VmRNYnNmcG5sVXdGUVlEClZSMFJCQTR3RElJS2EzVmlaWEp1WlhSbGN6QUtCZ2dxaGtqT1BRUURBZ05KQURCR0FpRUEyVSs5NGh6MU9ta0cKWmNUWnFEUnFGTS9NUmpucnozZS9lYnVMMXE4NGh6VUNJUUNIV1lSOExFaW4xU0dsa3BWOUE4V0tmaUszUVVadgo1VFAzZHYvdlg3NVZ6QT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU1MWFZBcktvTHNJUnFwT0xLZW9qSUk1a2JibEZmU1RsenV4YlA5dXlNK2JvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFMVN3SXhRaUpTcnVUR0VHUGNTU09JbmFuZmQ0TnFpKzdVY2o3KzZ0cW5rT1NLTnNJUlQwVwp5d1p2YlFsV3E4Y0JkOFRGajFKa2xWUFJFeGZObWtOZ2t3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    annotations:
      hearth.dev/rotation-id: "2"
      hearth.dev/rotation-stage: TrustingBoth
    creationTimestamp: "2026-12-25T14:55:53Z"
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
      time: "2026-12-25T14:55:54Z"
    name: elaborate-ca
    namespace: test-jfqsgj
    resourceVersion: "492"
    uid: 79ae962f-6335-4661-bd01-88e7e0eb8e3d
  type: cluster.x-k8s.io/secret
- data:
    apiserver-etcd-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsVENDQVR1Z0F3SUJBZ0lVTVFhUFZNT2Y2T1dSeGFVSFExaUpZY1piT1RJd0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXhNSFpYUmpaQzFqWVRBZUZ3MHlOakV5TWpVeE5EVXdOVE5hRncweU56QXhNalF4TkRVMQpOVE5hTUNzeEtUQW5CZ05WQkFNVElIUXpObVZtTWpGaU1tRmpNRFkzTjJSa05XUTBNVEkyT1dVeU5HRXlOVGt5Ck1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRUpEdWhDaE03cmFKdUhEdDRHMXFNcGl1My9qYTEKVXNlb3hKNFBPNzY5bmhWRFg5eHlxZEoxODNHVEJ1RmViL2FuSDQ4NE92cTBRK3N0QnpKcnkrYWdKNk5XTUZRdwpEZ1lEVlIwUEFRSC9CQVFEQWdXZ01CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQXdHQTFVZEV3RUIvd1FDCk1BQXdId1lEVlIwakJCZ3dGb0FVMEZGSmJTSHFHclFiNDEwN1EyODBrY2R6VzA4d0NnWUlLb1pJemowRUF3SUQKU0FBd1JRSWhBTEEwSTFab3NUbndtOS9QYU9ibnoyNFhZYXBEMERWS2hqUWdScGZVZ3lGQUFpQkUyQkhpN1BjSwoxSWxVS0lFVVZBdG1ydmUrcUpQOHFJTmZPczA2WjB2R2x3PT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    apiserver-etcd-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUxSM3ZtVUlrRkd5QTUrVUhUb2dBcnBTVGVkSTg5WDZTc3F6TEwxcm53ZndvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFSkR1aENoTTdyYUp1SER0NEcxcU1waXUzL2phMVVzZW94SjRQTzc2OW5oVkRYOXh5cWRKMQo4M0dUQnVGZWIvYW5INDg0T3ZxMFErc3RCekpyeSthZ0p3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    apiserver-kubelet-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsRENDQVR1Z0F3SUJBZ0lVSDBUUktCRTc1cTZZQkx4Y0tQRCszcUU1QWcwd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhORFV3TlROYUZ3MHlOekF4TWpReApORFUxTlROYU1DZ3hKakFrQmdOVkJBTVRIV3QxWW1VdFlYQnBjMlZ5ZG1WeUxXdDFZbVZzWlhRdFkyeHBaVzUwCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRTQ1UVNoVHJWL0tkVXhXWVd2UUJGTG5QNHQ4TXgKU1VWaTU5c2J5VGxZbkhYQmNZUjluSGxxNW12SGZJNFhybnpwMlBieEwzeUovQTBIRGM0QTh5TDkzNk5XTUZRdwpEZ1lEVlIwUEFRSC9CQVFEQWdXZ01CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQXdHQTFVZEV3RUIvd1FDCk1BQXdId1lEVlIwakJCZ3dGb0FVRGhnQ3NpWFFVMDVuelRtYzZWZE1ic2ZwbmxVd0NnWUlLb1pJemowRUF3SUQKUndBd1JBSWdJNHkwVng1Nis3RDQxNUI1SHVIVFBteW53MFpMSWVqMGhTdUo4L3RIQ1lrQ0lFRGI3ODF0dEVZNwpyQlNEMXYrTEFNZ0QxcmNjeUJWUmZLSytVeGNHSXhyaQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    apiserver-kubelet-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUk2dVdNMnB5NUZIU1llaVBNOVYyNDV2b3RiR0RPNm03bUdWMjV0ZlFEQmJvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFNDVRU2hUclYvS2RVeFdZV3ZRQkZMblA0dDhNeFNVVmk1OXNieVRsWW5IWEJjWVI5bkhscQo1bXZIZkk0WHJuenAyUGJ4TDN5Si9BMEhEYzRBOHlMOTN3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    apiserver.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNhRENDQWc2Z0F3SUJBZ0lVRnVpTGI3VVhleDkzaG55TGtPV2h1bENFUWprd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhORFV3TlROYUZ3MHlOekF4TWpReApORFUxTlROYU1Ca3hGekFWQmdOVkJBTVREbXQxWW1VdFlYQnBjMlZ5ZG1WeU1Ga3dFd1lIS29aSXpqMENBUVlJCktvWkl6ajBEQVFjRFFnQUVuVlpKU3dyMTYzUytpRHhzelNJOEhJSEttck1iZ1VFczFLcjdYQ0Y3VG94RXFCSVkKb3NqVExVSHRndGdHbithRms0YUFKbFc4Y0x4WUk5YzQ2R2F5R3FPQ0FUWXdnZ0V5TUE0R0ExVWREd0VCL3dRRQpBd0lGb0RBVEJnTlZIU1VFRERBS0JnZ3JCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZCk1CYUFGQTRZQXJJbDBGTk9aODA1bk9sWFRHN0g2WjVWTUlIYkJnTlZIUkVFZ2RNd2dkQ0NEMkZ3YVM1bGVHRnQKY0d4bExtTnZiWUlaWld4aFltOXlZWFJsTG5SbGMzUXRhbVp4YzJkcUxuTjJZNElLYTNWaVpYSnVaWFJsYzRJUwphM1ZpWlhKdVpYUmxjeTVrWldaaGRXeDBnaFpyZFdKbGNtNWxkR1Z6TG1SbFptRjFiSFF1YzNaamdpTnJkV0psCmNtNWxkR1Z6TG1SbFptRjFiSFF1YzNaakxtVjRZVzF3YkdVdWRHVnpkSUlKYkc5allXeG9iM04waHdRS1pBQUIKaHdSL0FBQUJod1IvTjZCNmh3VEFBQUlCaHhBQUFBQUFBQUFBQUFBQUFBQUFBQUFCaHhEOUFBQUJBQUFBQUFBQQpBQUFBQUFBQk1Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lRRHQ5UkFQOWxDRjdwTm9PbldZamdyQUdZMFlaZmhWCk9oQTZGeTVhYWRWS25nSWdhdUYrcVhYVkEvRFpsQVp6cU9wYUFnRWJkSW9jNFJoK0NiK0VNak9PRHY0PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    apiserver.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUN3L3pMemQvTWdRNi90RXFReGFyOWt1OWNjSWZwVFpGME9NMk5waUJLWVFvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFblZaSlN3cjE2M1MraUR4c3pTSThISUhLbXJNYmdVRXMxS3I3WENGN1RveEVxQklZb3NqVApMVUh0Z3RnR24rYUZrNGFBSmxXOGNMeFlJOWM0NkdheUdnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoakNDQVN1Z0F3SUJBZ0lVTnBmWUM4andDR3U4Y3BJZHBzc3JxTEhRNTBVd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhORFV3TlROYUZ3MHpOakV5TWpJeApORFUxTlROYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFUVkxBakZDSWxLdTVNWVFZOXhKSTRpZHFkOTNnMnFMN3RSeVB2N3EycWVRNUlvMndoRlBSYkwKQm05dENWYXJ4d0YzeE1XUFVtU1ZVOUVURjgyYVEyQ1RvMWt3VnpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVURoZ0NzaVhRVTA1bnpUbWM2VmRNYnNmcG5sVXdGUVlEClZSMFJCQTR3RElJS2EzVmlaWEp1WlhSbGN6QUtCZ2dxaGtqT1BRUURBZ05KQURCR0FpRUEyVSs5NGh6MU9ta0cKWmNUWnFEUnFGTS9NUmpucnozZS9lYnVMMXE4NGh6VUNJUUNIV1lSOExFaW4xU0dsa3BWOUE4V0tmaUszUVVadgo1VFAzZHYvdlg3NVZ6QT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJwekNDQVV5Z0F3SUJBZ0lVZnp2N3BHeGR2ZDZINEpnN0NCdTFPYitBeFFNd0NnWUlLb1pJemowRUF3SXcKSURFZU1Cd0dBMVVFQXhNVmEzVmlaWEp1WlhSbGN5MHhOems0TWpFd05UVTBNQjRYRFRJMk1USXlOVEUwTlRBMQpORm9YRFRNMk1USXlNakUwTlRVMU5Gb3dJREVlTUJ3R0ExVUVBeE1WYTNWaVpYSnVaWFJsY3kweE56azRNakV3Ck5UVTBNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVYUzl2aWdWRFlHcHhzeTFOR2syV1lEdkEKaG9WSi9GWGNIREVQRDJpMWt6dWlGT0orWDdheHNqc21POHI1OWFucy9qTWQycEY0QkpYTlJSSGxxTVdXdDZOawpNR0l3RGdZRFZSMFBBUUgvQkFRREFnS2tNQThHQTFVZEV3RUIvd1FGTUFNQkFmOHdIUVlEVlIwT0JCWUVGS1FvClNqR0JMSzhYQmhXTktXUWtvUHFmcWJaSE1DQUdBMVVkRVFRWk1CZUNGV3QxWW1WeWJtVjBaWE10TVRjNU9ESXgKTURVMU5EQUtCZ2dxaGtqT1BRUURBZ05KQURCR0FpRUF0SlN0ZkZKQnduTDRnWjJ1cndIZzFZN1d6SEJndk1pWgpBYlorM2FGUm1hNENJUUNveTNoYk1NT3FZL1J1a1VsUEFOQ2c4R1pSZkR3enpGaGV1OGZTeUkzU0xnPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    controller-manager.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWVG5CbVdVTTRhbmREUjNVNFkzQkpaSEJ6YzNKeFRFaFJOVEJWZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPUkZWM1RsUk9ZVVozTUhwT2FrVjVUV3BKZUFwT1JGVXhUbFJPWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlVWa3hCYWtaRFNXeExkVFZOV1ZGWk9YaEtTVFJwWkhGa09UTm5NbkZNTjNSU2VWQjJOM0V5Y1dWUk5VbHZNbmRvUmxCU1lrd0tRbTA1ZEVOV1lYSjRkMFl6ZUUxWFVGVnRVMVpWT1VWVVJqZ3lZVkV5UTFSdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZVUm9aME56YVZoUlZUQTFibnBVYldNMlZtUk5Zbk5tY0c1c1ZYZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUV5VlNzNU5HaDZNVTl0YTBjS1dtTlVXbkZFVW5GR1RTOU5VbXB1Y25velpTOWxZblZNTVhFNE5HaDZWVU5KVVVOSVYxbFNPRXhGYVc0eFUwZHNhM0JXT1VFNFYwdG1hVXN6VVZWYWRnbzFWRkF6WkhZdmRsZzNOVlo2UVQwOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwS0xTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp3ZWtORFFWVjVaMEYzU1VKQlowbFZabnAyTjNCSGVHUjJaRFpJTkVwbk4wTkNkVEZQWWl0QmVGRk5kME5uV1VsTGIxcEplbW93UlVGM1NYY0tTVVJGWlUxQ2QwZEJNVlZGUVhoTlZtRXpWbWxhV0VwMVdsaFNiR041TUhoT2VtczBUV3BGZDA1VVZUQk5RalJZUkZSSk1rMVVTWGxPVkVVd1RsUkJNUXBPUm05WVJGUk5NazFVU1hsTmFrVXdUbFJWTVU1R2IzZEpSRVZsVFVKM1IwRXhWVVZCZUUxV1lUTldhVnBZU25WYVdGSnNZM2t3ZUU1NmF6Uk5ha1YzQ2s1VVZUQk5SbXQzUlhkWlNFdHZXa2w2YWpCRFFWRlpTVXR2V2tsNmFqQkVRVkZqUkZGblFVVllVemwyYVdkV1JGbEhjSGh6ZVRGT1Iyc3lWMWxFZGtFS2FHOVdTaTlHV0dOSVJFVlFSREpwTVd0NmRXbEdUMG9yV0RkaGVITnFjMjFQT0hJMU9XRnVjeTlxVFdReWNFWTBRa3BZVGxKU1NHeHhUVmRYZERaT2F3cE5SMGwzUkdkWlJGWlNNRkJCVVVndlFrRlJSRUZuUzJ0TlFUaEhRVEZWWkVWM1JVSXZkMUZHVFVGTlFrRm1PSGRJVVZsRVZsSXdUMEpDV1VWR1MxRnZDbE5xUjBKTVN6aFlRbWhYVGt0WFVXdHZVSEZtY1dKYVNFMURRVWRCTVZWa1JWRlJXazFDWlVOR1YzUXhXVzFXZVdKdFZqQmFXRTEwVFZSak5VOUVTWGdLVFVSVk1VNUVRVXRDWjJkeGFHdHFUMUJSVVVSQlowNUtRVVJDUjBGcFJVRjBTbE4wWmtaS1FuZHVURFJuV2pKMWNuZElaekZaTjFkNlNFSm5kazFwV2dwQllsb3JNMkZHVW0xaE5FTkpVVU52ZVROb1lrMU5UM0ZaTDFKMWExVnNVRUZPUTJjNFIxcFNaa1IzZW5wR2FHVjFPR1pUZVVrelUweG5QVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89CiAgICBzZXJ2ZXI6IGh0dHBzOi8vMTI3LjAuMC4xOjY0NDMKICBuYW1lOiBlbGFib3JhdGUKY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IGVsYWJvcmF0ZQogICAgdXNlcjogc3lzdGVtOmt1YmUtY29udHJvbGxlci1tYW5hZ2VyCiAgbmFtZTogc3lzdGVtOmt1YmUtY29udHJvbGxlci1tYW5hZ2VyQGVsYWJvcmF0ZQpjdXJyZW50LWNvbnRleHQ6IHN5c3RlbTprdWJlLWNvbnRyb2xsZXItbWFuYWdlckBlbGFib3JhdGUKa2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IHN5c3RlbTprdWJlLWNvbnRyb2xsZXItbWFuYWdlcgogIHVzZXI6CiAgICBjbGllbnQtY2VydGlmaWNhdGUtZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNVSnNha05EUVZSNVowRjNTVUpCWjBsVlMycFpialJwWjFGUWIwbFFVWGRUWTBabVlUaFZWazgzTW13MGQwTm5XVWxMYjFwSmVtb3dSVUYzU1hjS1JsUkZWRTFDUlVkQk1WVkZRWGhOUzJFelZtbGFXRXAxV2xoU2JHTjZRV1ZHZHpCNVRtcEZlVTFxVlhoT1JGVjNUbFJPWVVaM01IbE9la0Y0VFdwUmVBcE9SRlV4VGxST1lVMURhM2hLZWtGc1FtZE9Wa0pCVFZSSWJrNDFZek5TYkdKVWNISmtWMHBzVEZkT2RtSnVVbmxpTW5oeldsaEpkR0pYUm5WWlYyUnNDbU5xUWxwTlFrMUhRbmx4UjFOTk5EbEJaMFZIUTBOeFIxTk5ORGxCZDBWSVFUQkpRVUpKWjB4eGNrUXpUWGMwVkM5RVZuSnhaazlaUW1kSlRHaExTRWNLY0ZsUlpEWm5XbE5WU0ZaQmRqUnViVzg0V21rNU1YUldjV3BFZUVKcFRTODNTR3BvTjBaWFVIbFJWM2M0ZEdGaWNFdzBSa3hDYzNCbk0xTnFWbXBDVlFwTlFUUkhRVEZWWkVSM1JVSXZkMUZGUVhkSlJtOUVRVlJDWjA1V1NGTlZSVVJFUVV0Q1oyZHlRbWRGUmtKUlkwUkJha0ZOUW1kT1ZraFNUVUpCWmpoRkNrRnFRVUZOUWpoSFFURlZaRWwzVVZsTlFtRkJSa0UwV1VGeVNXd3dSazVQV2pnd05XNVBiRmhVUnpkSU5sbzFWazFCYjBkRFEzRkhVMDAwT1VKQlRVTUtRVEJuUVUxRlZVTkpSMVV6VlU5NVFVVTBlVWd6ZFV4bWJYUXlaVUpsVkdzNFRVYzJSV2xIUlVWcmRsWjBaekpETnlzd1JFRnBSVUZwWVhCaGRtbFRRUXBFZG5aYVVUQlJjR1YyVFZKWWNtbGFiREUzUVUwMVpFWkpSVkZHTTJ4WU9URm9iejBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89CiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVkE1T1RKblVYZGlkbWxNV2tsdE1XeHVORWxvUkdGRFdGWkNZa1I0Tkd0bFpVbzJjalZKZEZSdWRVMXZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRmFVRjFjWE5RWTNwRWFGQTRUbGQxY0RnMVowZEJaM1ZGYjJOaGJHaENNM0ZDYkVwUlpGVkRMMmxsWVdwNGJVd3pWekZYY1FwTlVFVkhTWG92YzJWUFNITldXUzlLUW1KRWVURndkV3QyWjFWelIzbHRSR1JCUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
    etcd-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJlekNDQVNLZ0F3SUJBZ0lVTEl5SDNCZldnWnRLbUo0Z3BDZ2NvemlhaE1Vd0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXhNSFpYUmpaQzFqWVRBZUZ3MHlOakV5TWpVeE5EVXdOVEJhRncwek5qRXlNakl4TkRVMQpOVEJhTUJJeEVEQU9CZ05WQkFNVEIyVjBZMlF0WTJFd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DCkFBUlJlWlAzVWRPalZqR2xvL0JkT05oL0tCbExkY3JyQXI1OFZOVUR1VEs1ckhWSFBEeUo1aGZJSEZKQ0czSGUKc2ZlaVV6RGZLb3ZlVTJMYXhaS3h3bkhzbzFZd1ZEQU9CZ05WSFE4QkFmOEVCQU1DQXFRd0R3WURWUjBUQVFILwpCQVV3QXdFQi96QWRCZ05WSFE0RUZnUVUwRkZKYlNIcUdyUWI0MTA3UTI4MGtjZHpXMDh3RWdZRFZSMFJCQXN3CkNZSUhaWFJqWkMxallUQUtCZ2dxaGtqT1BRUURBZ05IQURCRUFpQk5tbWtOaDdmZnBYTUx6YUhFSjdyTGwrREEKTWlEOWtHODFtaWdEVVdXa053SWdjOXhvL0F2VjV5cjNUeVZBbk45Vlk3MUREMG5sSTg1cTJwSG1XMG5heVUwPQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    front-proxy-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrVENDQVRlZ0F3SUJBZ0lVSndZL3dBd2dmZFJUWHNkSncrZHRucEoyV1Frd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakkxTVRRMU1EVXpXaGNOTXpZeApNakl5TVRRMU5UVXpXakFaTVJjd0ZRWURWUVFERXc1bWNtOXVkQzF3Y205NGVTMWpZVEJaTUJNR0J5cUdTTTQ5CkFnRUdDQ3FHU000OUF3RUhBMElBQk5CQWhOSXJEZmZhb2JHRjNhZ1FDTW85SVpOZXVjNE9zdUlpK2ZUUnJybXcKWXFQVlppazM3WFM3WXdPU0hEOHArMERCRmJ5MVF0Y09QcjdjWU81cXJhR2pYVEJiTUE0R0ExVWREd0VCL3dRRQpBd0lDcERBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUIwR0ExVWREZ1FXQkJUWlcweTVVL2xkTk1ubVAydXdTY3pIClJXTkRwakFaQmdOVkhSRUVFakFRZ2c1bWNtOXVkQzF3Y205NGVTMWpZVEFLQmdncWhrak9QUVFEQWdOSUFEQkYKQWlFQTFLS1FYVnoyN1FaZEpyaElWS0crejRYWkwwZzNTb2gvdzU5SS9MTndQSjBDSUZxMjRFQnE0S2tUU0h6bgo0VmdTNUVKcG8wcjN6MlBGT0ZPdG04UEJVNWlaCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJzakNDQVZpZ0F3SUJBZ0lVZjc5Q0k3K21oVzIrbTY2RUxKSmE2YW9NSXM4d0NnWUlLb1pJemowRUF3SXcKSkRFaU1DQUdBMVVFQXhNWlpuSnZiblF0Y0hKdmVIa3RZMkV0TVRjNU9ESXhNRFUxTkRBZUZ3MHlOakV5TWpVeApORFV3TlRSYUZ3MHpOakV5TWpJeE5EVTFOVFJhTUNReElqQWdCZ05WQkFNVEdXWnliMjUwTFhCeWIzaDVMV05oCkxURTNPVGd5TVRBMU5UUXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVDJTMzYxZ3JRWkZPRVMKOUZCb2hvbzlxZVVTU2xoTGkyeGpzM3krYUVHcFRvWW1pazZKK0d2eXROalFyaDdnV25mZlhXYjZJbVdGZVk4cworZm1KaDNvYW8yZ3daakFPQmdOVkhROEJBZjhFQkFNQ0FxUXdEd1lEVlIwVEFRSC9CQVV3QXdFQi96QWRCZ05WCkhRNEVGZ1FVaDBwMXNMMGFRSjhYNnM1NEw3YXhJbEFxbnFVd0pBWURWUjBSQkIwd0c0SVpabkp2Ym5RdGNISnYKZUhrdFkyRXRNVGM1T0RJeE1EVTFOREFLQmdncWhrak9QUVFEQWdOSUFEQkZBaUVBdTI0bFhaRjExRTV5ZFFHdQprYkNhN2F6bDJYbFJJbmZTY3FldkplWWpSNE1DSUdEQlQzcjl4NHU3d1BKS2QzS2x2WCtHT09Rb3ZSekRpSVh1Cm5mZUxwNFVOCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    front-proxy-client.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJqakNDQVRTZ0F3SUJBZ0lVWGxrdEx2dXhUU1o1emtuN1A5cDNGY2Zrdk5rd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakkxTVRRMU1EVXpXaGNOTWpjdwpNVEkwTVRRMU5UVXpXakFkTVJzd0dRWURWUVFERXhKbWNtOXVkQzF3Y205NGVTMWpiR2xsYm5Rd1dUQVRCZ2NxCmhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUUxhOTlDT3JQNkJhZ3h0dm5vcm5Mam5DZ2lEVkZrSnpnOXcyaGoKdDJIMmJ4V3FPZGdoTnpKQzB4UitFVGpXOGxDSW5GRTBwa2VyV1JHMnF6RmtxdHIxbzFZd1ZEQU9CZ05WSFE4QgpBZjhFQkFNQ0JhQXdFd1lEVlIwbEJBd3dDZ1lJS3dZQkJRVUhBd0l3REFZRFZSMFRBUUgvQkFJd0FEQWZCZ05WCkhTTUVHREFXZ0JUWlcweTVVL2xkTk1ubVAydXdTY3pIUldORHBqQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpRUEKaUxkNHF2aEQvNUpnNll2RWl2K2lRZ0hFaGFDNHhDd3JmVUMydG15c29lMENJQU04VlVTZ3V1UlVhTGdldXhsLwpWTEh4UnRsS1UrR3ZQbFdtRnlYc2tmUVMKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    front-proxy-client.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU96UFhnQXQvUS9OT2pPT0dxSHVGSndNMWUxNWNQUC80dFgrMWJ2NS95a2JvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFQzJ2ZlFqcXorZ1dvTWJiNTZLNXk0NXdvSWcxUlpDYzRQY05vWTdkaDltOFZxam5ZSVRjeQpRdE1VZmhFNDF2SlFpSnhSTktaSHExa1J0cXN4WktyYTlRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    konnectivity-server.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWVG5CbVdVTTRhbmREUjNVNFkzQkpaSEJ6YzNKeFRFaFJOVEJWZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPUkZWM1RsUk9ZVVozTUhwT2FrVjVUV3BKZUFwT1JGVXhUbFJPWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlVWa3hCYWtaRFNXeExkVFZOV1ZGWk9YaEtTVFJwWkhGa09UTm5NbkZNTjNSU2VWQjJOM0V5Y1dWUk5VbHZNbmRvUmxCU1lrd0tRbTA1ZEVOV1lYSjRkMFl6ZUUxWFVGVnRVMVpWT1VWVVJqZ3lZVkV5UTFSdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZVUm9aME56YVZoUlZUQTFibnBVYldNMlZtUk5Zbk5tY0c1c1ZYZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUV5VlNzNU5HaDZNVTl0YTBjS1dtTlVXbkZFVW5GR1RTOU5VbXB1Y25velpTOWxZblZNTVhFNE5HaDZWVU5KVVVOSVYxbFNPRXhGYVc0eFUwZHNhM0JXT1VFNFYwdG1hVXN6VVZWYWRnbzFWRkF6WkhZdmRsZzNOVlo2UVQwOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwS0xTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp3ZWtORFFWVjVaMEYzU1VKQlowbFZabnAyTjNCSGVHUjJaRFpJTkVwbk4wTkNkVEZQWWl0QmVGRk5kME5uV1VsTGIxcEplbW93UlVGM1NYY0tTVVJGWlUxQ2QwZEJNVlZGUVhoTlZtRXpWbWxhV0VwMVdsaFNiR041TUhoT2VtczBUV3BGZDA1VVZUQk5RalJZUkZSSk1rMVVTWGxPVkVVd1RsUkJNUXBPUm05WVJGUk5NazFVU1hsTmFrVXdUbFJWTVU1R2IzZEpSRVZsVFVKM1IwRXhWVVZCZUUxV1lUTldhVnBZU25WYVdGSnNZM2t3ZUU1NmF6Uk5ha1YzQ2s1VVZUQk5SbXQzUlhkWlNFdHZXa2w2YWpCRFFWRlpTVXR2V2tsNmFqQkVRVkZqUkZGblFVVllVemwyYVdkV1JGbEhjSGh6ZVRGT1Iyc3lWMWxFZGtFS2FHOVdTaTlHV0dOSVJFVlFSREpwTVd0NmRXbEdUMG9yV0RkaGVITnFjMjFQT0hJMU9XRnVjeTlxVFdReWNFWTBRa3BZVGxKU1NHeHhUVmRYZERaT2F3cE5SMGwzUkdkWlJGWlNNRkJCVVVndlFrRlJSRUZuUzJ0TlFUaEhRVEZWWkVWM1JVSXZkMUZHVFVGTlFrRm1PSGRJVVZsRVZsSXdUMEpDV1VWR1MxRnZDbE5xUjBKTVN6aFlRbWhYVGt0WFVXdHZVSEZtY1dKYVNFMURRVWRCTVZWa1JWRlJXazFDWlVOR1YzUXhXVzFXZVdKdFZqQmFXRTEwVFZSak5VOUVTWGdLVFVSVk1VNUVRVXRDWjJkeGFHdHFUMUJSVVVSQlowNUtRVVJDUjBGcFJVRjBTbE4wWmtaS1FuZHVURFJuV2pKMWNuZElaekZaTjFkNlNFSm5kazFwV2dwQllsb3JNMkZHVW0xaE5FTkpVVU52ZVROb1lrMU5UM0ZaTDFKMWExVnNVRUZPUTJjNFIxcFNaa1IzZW5wR2FHVjFPR1pUZVVrelUweG5QVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89CiAgICBzZXJ2ZXI6IGh0dHBzOi8vMTI3LjAuMC4xOjY0NDMKICBuYW1lOiBlbGFib3JhdGUKY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IGVsYWJvcmF0ZQogICAgdXNlcjogc3lzdGVtOmtvbm5lY3Rpdml0eS1zZXJ2ZXIKICBuYW1lOiBzeXN0ZW06a29ubmVjdGl2aXR5LXNlcnZlckBlbGFib3JhdGUKY3VycmVudC1jb250ZXh0OiBzeXN0ZW06a29ubmVjdGl2aXR5LXNlcnZlckBlbGFib3JhdGUKa2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IHN5c3RlbTprb25uZWN0aXZpdHktc2VydmVyCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKcmFrTkRRVlJwWjBGM1NVSkJaMGxWUTNodVNGVXZiRVJwTUVFNFIwSkVkRUZYTldKTlpVZHdNU3RyZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPUkZWM1RsUk9ZVVozTUhsT2VrRjRUV3BSZUFwT1JGVXhUbFJPWVUxRFZYaEpla0ZvUW1kT1ZrSkJUVlJIYms0MVl6TlNiR0pVY0hKaU1qVjFXbGRPTUdGWVduQmtTR3QwWXpKV2VXUnRWbmxOUm10M0NrVjNXVWhMYjFwSmVtb3dRMEZSV1VsTGIxcEplbW93UkVGUlkwUlJaMEZGVkRSVWVXZDNVWEZVT0hSV1ozUmpjRkZLYkhSalpFWkNVbEZEVEdwWlREY0tRVWxtV0VGcE1qRmxRbk51WTJoR00xVTVXbTl2UVZaV1pYa3dTbm94WW1aUmJUSkxNRzFrTlVOcllsaE1TekUwWVVSQ2FGTnhUbGROUmxGM1JHZFpSQXBXVWpCUVFWRklMMEpCVVVSQloxZG5UVUpOUjBFeFZXUktVVkZOVFVGdlIwTkRjMGRCVVZWR1FuZE5RMDFCZDBkQk1WVmtSWGRGUWk5M1VVTk5RVUYzQ2toM1dVUldVakJxUWtKbmQwWnZRVlZFYUdkRGMybFlVVlV3Tlc1NlZHMWpObFprVFdKelpuQnViRlYzUTJkWlNVdHZXa2w2YWpCRlFYZEpSRk5CUVhjS1VsRkphRUZLYzNaaVExSnhNSEJXVkVwSGNtdHdVR3BqVjNWbVdERkVWelZSTWtwNk1UUkNVbEprUVZCVkwyVlZRV2xCTVhGcFUxWm1kMHNyUVZaUlV3cFNVemxqWVVGcmR6ZDBhbVpFVVc5bGExSXdabTgwUkVGRlVWSjRNbEU5UFFvdExTMHRMVVZPUkNCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2c9PQogICAgY2xpZW50LWtleS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJGUXlCUVVrbFdRVlJGSUV0RldTMHRMUzB0Q2sxSVkwTkJVVVZGU1VSTE16QlFiVEpLYkVJeVNUUlFkRGRQZFRkM09FOHdURmMzTDJ4RFdHcHhaRk5TUjNSekwwbFlOMDV2UVc5SFEwTnhSMU5OTkRrS1FYZEZTRzlWVVVSUlowRkZWRFJVZVdkM1VYRlVPSFJXWjNSamNGRktiSFJqWkVaQ1VsRkRUR3BaVERkQlNXWllRV2t5TVdWQ2MyNWphRVl6VlRsYWJ3cHZRVlpXWlhrd1Nub3hZbVpSYlRKTE1HMWtOVU5yWWxoTVN6RTBZVVJDYUZOblBUMEtMUzB0TFMxRlRrUWdSVU1nVUZKSlZrRlVSU0JMUlZrdExTMHRMUW89Cg==
    sa.pub: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFRzZYWmszWURMMitJOUZhUUxXam4rcU1oUlFIVApUYnBoQVZyMVBLTXZTWUoxUC84SVVlSEdyeFZFcjNxTk1MY3NSQ3ltcyt5T3dlQUJhV1FVOTNBVlZBPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCi0tLS0tQkVHSU4gUFVCTElDIEtFWS0tLS0tCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRU5KK2hMejMzUEdaQWlHWmhVUGFNbzh5S1ZEYkwKQmNBdkJVeDBNaVdzOXFSL1NjMFNkLzV5Qk02Rlh3VmFSczV5TVVYWVBsU1BiZElrc2Z2WlMvZ21rdz09Ci0tLS0tRU5EIFBVQkxJQyBLRVktLS0tLQo=
    scheduler.conf: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKb2FrTkRRVk4xWjBGM1NVSkJaMGxWVG5CbVdVTTRhbmREUjNVNFkzQkpaSEJ6YzNKeFRFaFJOVEJWZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPUkZWM1RsUk9ZVVozTUhwT2FrVjVUV3BKZUFwT1JGVXhUbFJPWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlVWa3hCYWtaRFNXeExkVFZOV1ZGWk9YaEtTVFJwWkhGa09UTm5NbkZNTjNSU2VWQjJOM0V5Y1dWUk5VbHZNbmRvUmxCU1lrd0tRbTA1ZEVOV1lYSjRkMFl6ZUUxWFVGVnRVMVpWT1VWVVJqZ3lZVkV5UTFSdk1XdDNWbnBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CY1ZGM1JIZFpSQXBXVWpCVVFWRklMMEpCVlhkQmQwVkNMM3BCWkVKblRsWklVVFJGUm1kUlZVUm9aME56YVZoUlZUQTFibnBVYldNMlZtUk5Zbk5tY0c1c1ZYZEdVVmxFQ2xaU01GSkNRVFIzUkVsSlMyRXpWbWxhV0VwMVdsaFNiR042UVV0Q1oyZHhhR3RxVDFCUlVVUkJaMDVLUVVSQ1IwRnBSVUV5VlNzNU5HaDZNVTl0YTBjS1dtTlVXbkZFVW5GR1RTOU5VbXB1Y25velpTOWxZblZNTVhFNE5HaDZWVU5KVVVOSVYxbFNPRXhGYVc0eFUwZHNhM0JXT1VFNFYwdG1hVXN6VVZWYWRnbzFWRkF6WkhZdmRsZzNOVlo2UVQwOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwS0xTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp3ZWtORFFWVjVaMEYzU1VKQlowbFZabnAyTjNCSGVHUjJaRFpJTkVwbk4wTkNkVEZQWWl0QmVGRk5kME5uV1VsTGIxcEplbW93UlVGM1NYY0tTVVJGWlUxQ2QwZEJNVlZGUVhoTlZtRXpWbWxhV0VwMVdsaFNiR041TUhoT2VtczBUV3BGZDA1VVZUQk5RalJZUkZSSk1rMVVTWGxPVkVVd1RsUkJNUXBPUm05WVJGUk5NazFVU1hsTmFrVXdUbFJWTVU1R2IzZEpSRVZsVFVKM1IwRXhWVVZCZUUxV1lUTldhVnBZU25WYVdGSnNZM2t3ZUU1NmF6Uk5ha1YzQ2s1VVZUQk5SbXQzUlhkWlNFdHZXa2w2YWpCRFFWRlpTVXR2V2tsNmFqQkVRVkZqUkZGblFVVllVemwyYVdkV1JGbEhjSGh6ZVRGT1Iyc3lWMWxFZGtFS2FHOVdTaTlHV0dOSVJFVlFSREpwTVd0NmRXbEdUMG9yV0RkaGVITnFjMjFQT0hJMU9XRnVjeTlxVFdReWNFWTBRa3BZVGxKU1NHeHhUVmRYZERaT2F3cE5SMGwzUkdkWlJGWlNNRkJCVVVndlFrRlJSRUZuUzJ0TlFUaEhRVEZWWkVWM1JVSXZkMUZHVFVGTlFrRm1PSGRJVVZsRVZsSXdUMEpDV1VWR1MxRnZDbE5xUjBKTVN6aFlRbWhYVGt0WFVXdHZVSEZtY1dKYVNFMURRVWRCTVZWa1JWRlJXazFDWlVOR1YzUXhXVzFXZVdKdFZqQmFXRTEwVFZSak5VOUVTWGdLVFVSVk1VNUVRVXRDWjJkeGFHdHFUMUJSVVVSQlowNUtRVVJDUjBGcFJVRjBTbE4wWmtaS1FuZHVURFJuV2pKMWNuZElaekZaTjFkNlNFSm5kazFwV2dwQllsb3JNMkZHVW0xaE5FTkpVVU52ZVROb1lrMU5UM0ZaTDFKMWExVnNVRUZPUTJjNFIxcFNaa1IzZW5wR2FHVjFPR1pUZVVrelUweG5QVDBLTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89CiAgICBzZXJ2ZXI6IGh0dHBzOi8vMTI3LjAuMC4xOjY0NDMKICBuYW1lOiBlbGFib3JhdGUKY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IGVsYWJvcmF0ZQogICAgdXNlcjogc3lzdGVtOmt1YmUtc2NoZWR1bGVyCiAgbmFtZTogc3lzdGVtOmt1YmUtc2NoZWR1bGVyQGVsYWJvcmF0ZQpjdXJyZW50LWNvbnRleHQ6IHN5c3RlbTprdWJlLXNjaGVkdWxlckBlbGFib3JhdGUKa2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IHN5c3RlbTprdWJlLXNjaGVkdWxlcgogIHVzZXI6CiAgICBjbGllbnQtY2VydGlmaWNhdGUtZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2sxSlNVSnFWRU5EUVZSUFowRjNTVUpCWjBsVlJFOHlTbmxHUlc5Q1IwNU5jMnBrUW1aM1pqVTNZa3N4VEhkSmQwTm5XVWxMYjFwSmVtb3dSVUYzU1hjS1JsUkZWRTFDUlVkQk1WVkZRWGhOUzJFelZtbGFXRXAxV2xoU2JHTjZRV1ZHZHpCNVRtcEZlVTFxVlhoT1JGVjNUbFJPWVVaM01IbE9la0Y0VFdwUmVBcE9SRlV4VGxST1lVMURRWGhJYWtGalFtZE9Wa0pCVFZSR1dFNDFZek5TYkdKVWNISmtWMHBzVEZoT2FtRkhWbXRrVjNoc1kycENXazFDVFVkQ2VYRkhDbE5OTkRsQlowVkhRME54UjFOTk5EbEJkMFZJUVRCSlFVSk5OVkJ0YUU5dlpscHJlV1pTVEVkTE5GbDNaM1JzU2pVclozWkVjM2h6ZFhjeFJHVmFiSG9LYkZWemJsbDFRblJ6VWt0V1RtNW1ORlZyZFVaWk1uRnVkSGMwVTNSUmNVMVBOVk40TUU1c1NFb3dVRXR5WVVOcVZtcENWVTFCTkVkQk1WVmtSSGRGUWdvdmQxRkZRWGRKUm05RVFWUkNaMDVXU0ZOVlJVUkVRVXRDWjJkeVFtZEZSa0pSWTBSQmFrRk5RbWRPVmtoU1RVSkJaamhGUVdwQlFVMUNPRWRCTVZWa0NrbDNVVmxOUW1GQlJrRTBXVUZ5U1d3d1JrNVBXamd3Tlc1UGJGaFVSemRJTmxvMVZrMUJiMGREUTNGSFUwMDBPVUpCVFVOQk1HZEJUVVZWUTBsRVFtRUtRblYxZGxSeFFsSlJPRUZqVDBJd1YwcEplbHBOVUhJck5tdzFaRkJDZGxGMWFsZzVUMWRCVGtGcFJVRjFSR05hYzBWbVNVTkxWbHBPYlRoVU1tVk5WZ280VVN0Tkwwb3dWR3hrYVdKaldWRXJVa0o2YW05QlNUMEtMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0KICAgIGNsaWVudC1rZXktZGF0YTogTFMwdExTMUNSVWRKVGlCRlF5QlFVa2xXUVZSRklFdEZXUzB0TFMwdENrMUlZME5CVVVWRlNVOTJOemRaVXpZemVVNW9NemxxV21acFZtMUZjRWhGVEVRMlFuTnlTVVJhV0ZCd1VXZENaVlZwVUdSdlFXOUhRME54UjFOTk5Ea0tRWGRGU0c5VlVVUlJaMEZGZW1zcllVVTJhRGx0VkVvNVJYTlpjbWhxUTBNeVZXNXVOa000VDNwSGVUZEVWVTQxYlZoUFZsTjVaR2swUnpKNFJYQlZNZ3BrTDJoVFV6UldhbUZ4WlRORWFFc3hRMjkzTjJ4TVNGRXlWV051VVRoeGRHOUJQVDBLTFMwdExTMUZUa1FnUlVNZ1VGSkpWa0ZVUlNCTFJWa3RMUzB0TFFvPQo=
  metadata:
    annotations:
      hearth.dev/applied: c12fa17d41cdf21b9d07a9ad
    creationTimestamp: "2026-12-25T14:55:53Z"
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
            k:{"uid":"7e378bab-444c-4897-9bb0-053781ccfe0d"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-25T14:55:54Z"
    name: elaborate-certs
    namespace: test-jfqsgj
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: 7e378bab-444c-4897-9bb0-053781ccfe0d
    resourceVersion: "500"
    uid: ddfd5a08-59e8-4663-a12a-c523ff26402b
  type: Opaque
- data:
    authorization.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjFiZXRhMQphdXRob3JpemVyczoKLSBuYW1lOiBub2RlCiAgdHlwZTogTm9kZQotIG5hbWU6IHJiYWMKICB0eXBlOiBSQkFDCmtpbmQ6IEF1dGhvcml6YXRpb25Db25maWd1cmF0aW9uCg==
    egress.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLms4cy5pby92MWJldGExCmVncmVzc1NlbGVjdGlvbnM6Ci0gY29ubmVjdGlvbjoKICAgIHByb3h5UHJvdG9jb2w6IEdSUEMKICAgIHRyYW5zcG9ydDoKICAgICAgdWRzOgogICAgICAgIHVkc05hbWU6IC9ydW4va29ubmVjdGl2aXR5L3NlcnZlci5zb2NrCiAgbmFtZTogY2x1c3RlcgpraW5kOiBFZ3Jlc3NTZWxlY3RvckNvbmZpZ3VyYXRpb24K
    encryption.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjEKa2luZDogRW5jcnlwdGlvbkNvbmZpZ3VyYXRpb24KcmVzb3VyY2VzOgotIHByb3ZpZGVyczoKICAtIHNlY3JldGJveDoKICAgICAga2V5czoKICAgICAgLSBuYW1lOiBrZXkxCiAgICAgICAgc2VjcmV0OiA0d21lSEhERGl6aEFoNTNEY01oLzgwOHk1SGZ4eGRQQmZ4cEFxL1BTV2kwPQogIHJlc291cmNlczoKICAtIHNlY3JldHMK
  metadata:
    annotations:
      hearth.dev/applied: 1cacdfb638bce657c9c84ebe
    creationTimestamp: "2026-12-25T14:55:53Z"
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
            k:{"uid":"7e378bab-444c-4897-9bb0-053781ccfe0d"}: {}
      manager: hearth
      operation: Apply
      time: "2026-12-25T14:55:53Z"
    name: elaborate-config
    namespace: test-jfqsgj
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: 7e378bab-444c-4897-9bb0-053781ccfe0d
    resourceVersion: "472"
    uid: 97f2cb3d-4a4c-4d33-aff1-5a2a67686a84
  type: Opaque
- data:
    encryption-key: 4wmeHHDDizhAh53DcMh/808y5HfxxdPBfxpAq/PSWi0=
    token: NlZNVVYzQ1NaRDdFWVZSRDREMzJKUkQ1Vzc=
  metadata:
    annotations:
      hearth.dev/initialized: "true"
    creationTimestamp: "2026-12-25T14:55:53Z"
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
      time: "2026-12-25T14:55:53Z"
    name: elaborate-datastore
    namespace: test-jfqsgj
    resourceVersion: "465"
    uid: 3e132302-3523-4116-b6d1-db04c30c71ee
  type: Opaque
- data:
    bridge.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ5ekNDQVhDZ0F3SUJBZ0lVQzFmVHRoRTJjTy9ZcTUwa1N5UzB3S095YXZrd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakkxTVRRMU1EVTBXaGNOTXpZeApNakl5TVRRMU5UVTBXakFrTVNJd0lBWURWUVFERXhsbWNtOXVkQzF3Y205NGVTMWpZUzB4TnprNE1qRXdOVFUwCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRTlrdCt0WUswR1JUaEV2UlFhSWFLUGFubEVrcFkKUzR0c1k3Tjh2bWhCcVU2R0pvcE9pZmhyOHJUWTBLNGU0RnAzMzExbStpSmxoWG1QTFBuNWlZZDZHcU9CaWpDQgpoekFPQmdOVkhROEJBZjhFQkFNQ0FxUXdEd1lEVlIwVEFRSC9CQVV3QXdFQi96QWRCZ05WSFE0RUZnUVVoMHAxCnNMMGFRSjhYNnM1NEw3YXhJbEFxbnFVd0h3WURWUjBqQkJnd0ZvQVUyVnRNdVZQNVhUVEo1ajlyc0VuTXgwVmoKUTZZd0pBWURWUjBSQkIwd0c0SVpabkp2Ym5RdGNISnZlSGt0WTJFdE1UYzVPREl4TURVMU5EQUtCZ2dxaGtqTwpQUVFEQWdOSkFEQkdBaUVBc1dXbzVCd2YveE1lZVBVblA4QzZ0cXEzY09WNFIxTGlBVHpWSFVBd1FXRUNJUURUCk1NWjZ0QTAwc1Z0aWI5aTlUajF3VTk3KzJKMHVsK1JVaFgyaHJNM3hFQT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    next.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJzakNDQVZpZ0F3SUJBZ0lVZjc5Q0k3K21oVzIrbTY2RUxKSmE2YW9NSXM4d0NnWUlLb1pJemowRUF3SXcKSkRFaU1DQUdBMVVFQXhNWlpuSnZiblF0Y0hKdmVIa3RZMkV0TVRjNU9ESXhNRFUxTkRBZUZ3MHlOakV5TWpVeApORFV3TlRSYUZ3MHpOakV5TWpJeE5EVTFOVFJhTUNReElqQWdCZ05WQkFNVEdXWnliMjUwTFhCeWIzaDVMV05oCkxURTNPVGd5TVRBMU5UUXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVDJTMzYxZ3JRWkZPRVMKOUZCb2hvbzlxZVVTU2xoTGkyeGpzM3krYUVHcFRvWW1pazZKK0d2eXROalFyaDdnV25mZlhXYjZJbVdGZVk4cworZm1KaDNvYW8yZ3daakFPQmdOVkhROEJBZjhFQkFNQ0FxUXdEd1lEVlIwVEFRSC9CQVV3QXdFQi96QWRCZ05WCkhRNEVGZ1FVaDBwMXNMMGFRSjhYNnM1NEw3YXhJbEFxbnFVd0pBWURWUjBSQkIwd0c0SVpabkp2Ym5RdGNISnYKZUhrdFkyRXRNVGM1T0RJeE1EVTFOREFLQmdncWhrak9QUVFEQWdOSUFEQkZBaUVBdTI0bFhaRjExRTV5ZFFHdQprYkNhN2F6bDJYbFJJbmZTY3FldkplWWpSNE1DSUdEQlQzcjl4NHU3d1BKS2QzS2x2WCtHT09Rb3ZSekRpSVh1Cm5mZUxwNFVOCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    next.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU9UNEFtK1VNdEFRK2FIN3h4dnlybGdKUU1FaVhHbUhkSG1Eay9yWk5XVkFvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFOWt0K3RZSzBHUlRoRXZSUWFJYUtQYW5sRWtwWVM0dHNZN044dm1oQnFVNkdKb3BPaWZocgo4clRZMEs0ZTRGcDMzMTFtK2lKbGhYbVBMUG41aVlkNkdnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrVENDQVRlZ0F3SUJBZ0lVSndZL3dBd2dmZFJUWHNkSncrZHRucEoyV1Frd0NnWUlLb1pJemowRUF3SXcKR1RFWE1CVUdBMVVFQXhNT1puSnZiblF0Y0hKdmVIa3RZMkV3SGhjTk1qWXhNakkxTVRRMU1EVXpXaGNOTXpZeApNakl5TVRRMU5UVXpXakFaTVJjd0ZRWURWUVFERXc1bWNtOXVkQzF3Y205NGVTMWpZVEJaTUJNR0J5cUdTTTQ5CkFnRUdDQ3FHU000OUF3RUhBMElBQk5CQWhOSXJEZmZhb2JHRjNhZ1FDTW85SVpOZXVjNE9zdUlpK2ZUUnJybXcKWXFQVlppazM3WFM3WXdPU0hEOHArMERCRmJ5MVF0Y09QcjdjWU81cXJhR2pYVEJiTUE0R0ExVWREd0VCL3dRRQpBd0lDcERBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUIwR0ExVWREZ1FXQkJUWlcweTVVL2xkTk1ubVAydXdTY3pIClJXTkRwakFaQmdOVkhSRUVFakFRZ2c1bWNtOXVkQzF3Y205NGVTMWpZVEFLQmdncWhrak9QUVFEQWdOSUFEQkYKQWlFQTFLS1FYVnoyN1FaZEpyaElWS0crejRYWkwwZzNTb2gvdzU5SS9MTndQSjBDSUZxMjRFQnE0S2tUU0h6bgo0VmdTNUVKcG8wcjN6MlBGT0ZPdG04UEJVNWlaCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUhUZnNUSjFZdmIvaC82dUs4ejB0Z0pnT3NZS2x5KzFWdHcwWXNPekwrS0hvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFMEVDRTBpc045OXFoc1lYZHFCQUl5ajBoazE2NXpnNnk0aUw1OU5HdXViQmlvOVZtS1RmdApkTHRqQTVJY1B5bjdRTUVWdkxWQzF3NCt2dHhnN21xdG9RPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    annotations:
      hearth.dev/rotation-id: "2"
      hearth.dev/rotation-stage: TrustingBoth
    creationTimestamp: "2026-12-25T14:55:53Z"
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
      time: "2026-12-25T14:55:54Z"
    name: elaborate-proxy
    namespace: test-jfqsgj
    resourceVersion: "493"
    uid: d37efd90-d589-484f-90a3-0770407fc852
  type: Opaque
- data:
    next.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFTkoraEx6MzNQR1pBaUdaaFVQYU1vOHlLVkRiTApCY0F2QlV4ME1pV3M5cVIvU2MwU2QvNXlCTTZGWHdWYVJzNXlNVVhZUGxTUGJkSWtzZnZaUy9nbWt3PT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
    next.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUgxaXVoMExxUzJ0aDF0MGozVTJ0WG1kalQyekxRTktwb0h0R3haamppbC9vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFTkoraEx6MzNQR1pBaUdaaFVQYU1vOHlLVkRiTEJjQXZCVXgwTWlXczlxUi9TYzBTZC81eQpCTTZGWHdWYVJzNXlNVVhZUGxTUGJkSWtzZnZaUy9nbWt3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
    tls.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFRzZYWmszWURMMitJOUZhUUxXam4rcU1oUlFIVApUYnBoQVZyMVBLTXZTWUoxUC84SVVlSEdyeFZFcjNxTk1MY3NSQ3ltcyt5T3dlQUJhV1FVOTNBVlZBPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUJDQ2lvalJ1OFp5aHl2eVFNYXVqMk5od0FPRzlLbm5MY0JVMFNReEM2RmtvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFRzZYWmszWURMMitJOUZhUUxXam4rcU1oUlFIVFRicGhBVnIxUEtNdlNZSjFQLzhJVWVIRwpyeFZFcjNxTk1MY3NSQ3ltcyt5T3dlQUJhV1FVOTNBVlZBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  metadata:
    annotations:
      hearth.dev/rotation-id: "2"
      hearth.dev/rotation-stage: TrustingBoth
    creationTimestamp: "2026-12-25T14:55:53Z"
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
      time: "2026-12-25T14:55:54Z"
    name: elaborate-sa
    namespace: test-jfqsgj
    resourceVersion: "494"
    uid: 250222d5-8c38-494f-8b21-e8c011e56366
  type: Opaque
service:
  metadata:
    annotations:
      hearth.dev/applied: e8cd554c69ebab26d5dad9ea
    creationTimestamp: "2026-12-25T14:55:53Z"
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
            k:{"uid":"7e378bab-444c-4897-9bb0-053781ccfe0d"}: {}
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
      time: "2026-12-25T14:55:53Z"
    name: elaborate
    namespace: test-jfqsgj
    ownerReferences:
    - apiVersion: hearth.dev/v1alpha1
      controller: true
      kind: TenantControlPlane
      name: elaborate
      uid: 7e378bab-444c-4897-9bb0-053781ccfe0d
    resourceVersion: "459"
    uid: 8e55b6c0-3e8b-4612-8127-5b22e53fb66a
  spec:
    clusterIP: 127.55.160.122
    clusterIPs:
    - 127.55.160.122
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
    creationTimestamp: "2026-12-25T14:55:53Z"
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
      time: "2026-12-25T14:55:53Z"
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
      manager: daytwo-3.test
      operation: Update
      time: "2026-12-25T14:55:54Z"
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
      time: "2026-12-25T14:55:54Z"
    name: elaborate
    namespace: test-jfqsgj
    resourceVersion: "509"
    uid: 7e378bab-444c-4897-9bb0-053781ccfe0d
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
      name: test-jfqsgj-b4j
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
      fingerprint: sha256:4402cc94eacb8b44c7034b2ee69b81488f314342594f776bd7acaae9bbf8fa84
      observedGeneration: 2
      unprovenSince: "2026-12-25T14:55:53.000000Z"
    availableReplicas: 0
    certificates:
      caRotation:
        id: "2"
        message: The control plane is learning to trust both CAs. Workers need to
          do nothing yet.
        stage: TrustingBoth
      nextExpiry: "2027-01-24T14:55:53Z"
      nextRenewal: "2027-01-13T11:16:08Z"
      serviceAccountKeyRotation:
        id: "2"
        message: The control plane is learning to trust both keys. Workers need to
          do nothing yet.
        stage: TrustingBoth
    conditions:
    - lastTransitionTime: "2026-12-25T14:55:53Z"
      message: 'BootstrapReady: no replica is ready; RolledOut says why'
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T14:55:53Z"
      message: 'RolledOut: pods with the current template are starting'
      observedGeneration: 2
      reason: RollingOut
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-25T14:55:53Z"
      message: ""
      observedGeneration: 1
      reason: NotRollingOut
      status: "False"
      type: RollingOut
    - lastTransitionTime: "2026-12-25T14:55:53Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingDown
      status: "False"
      type: ScalingDown
    - lastTransitionTime: "2026-12-25T14:55:53Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingUp
      status: "False"
      type: ScalingUp
    - lastTransitionTime: "2026-12-25T14:55:53Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: AddonsReady
    - lastTransitionTime: "2026-12-25T14:55:53Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: AdminKubeconfigReady
    - lastTransitionTime: "2026-12-25T14:55:53Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: AuthWebhooksReady
    - lastTransitionTime: "2026-12-25T14:55:53Z"
      message: no replica is ready; RolledOut says why
      observedGeneration: 2
      reason: NoReadyReplica
      status: "False"
      type: BootstrapReady
    - lastTransitionTime: "2026-12-25T14:55:53Z"
      message: every certificate is valid and matches the spec
      observedGeneration: 2
      reason: Issued
      status: "True"
      type: CertificatesReady
    - lastTransitionTime: "2026-12-25T14:55:53Z"
      message: the tenant has its own user and prefix in the DataStore test-jfqsgj-b4j
      observedGeneration: 2
      reason: Provisioned
      status: "True"
      type: DataStoreReady
    - lastTransitionTime: "2026-12-25T14:55:53Z"
      message: pods with the current template are starting
      observedGeneration: 2
      reason: RollingOut
      status: "False"
      type: RolledOut
    - lastTransitionTime: "2026-12-25T14:55:53Z"
      message: ""
      observedGeneration: 2
      reason: NotPaused
      status: "False"
      type: Paused
    endpoint:
      host: 127.55.160.122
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
    replicas: 3
    selector: app.kubernetes.io/component=control-plane,app.kubernetes.io/managed-by=hearth,hearth.dev/tenant=elaborate
    storage:
      id: t36ef21b2ac0677dd5d41269e24a2592
