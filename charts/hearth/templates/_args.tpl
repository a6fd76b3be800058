{{/* The operator's flags. */}}
{{- define "hearth.args" -}}
{{- $args := list
  (printf "--metrics-bind-address=:%s" (include "hearth.metricsPort" .))
  (printf "--metrics-secure=%t" .Values.metrics.secure)
  (printf "--image-repository=%s" .Values.imageRepository)
  "--operator-pod=$(POD_NAME)"
  (printf "--backup-spool-size=%dGi" (include "hearth.spoolGiB" . | int))
  (printf "--zap-log-level=%s" .Values.logLevel) -}}
{{- with .Values.defaultDataStore -}}
  {{- if .enabled -}}
    {{- $args = concat $args (list "--default-datastore" (printf "--default-datastore-replicas=%d" (int .replicas))) -}}
    {{- with .storageClassName }}{{ $args = append $args (printf "--default-datastore-storage-class=%s" .) }}{{ end -}}
    {{- with .image }}{{ $args = append $args (printf "--default-datastore-image=%s" .) }}{{ end -}}
    {{- $pod := pick $.Values "imagePullSecrets" "nodeSelector" "tolerations" "priorityClassName" -}}
    {{- /* The operator's affinity to other pods is its own. */ -}}
    {{- $_ := set $pod "affinity" (pick ($.Values.affinity | default dict) "nodeAffinity") -}}
    {{- range $field, $value := .pod }}{{ $_ = set $pod $field $value }}{{ end -}}
    {{- range $field, $value := $pod }}{{ if not $value }}{{ $_ = unset $pod $field }}{{ end }}{{ end -}}
    {{- with $pod }}{{ $args = append $args (printf "--default-datastore-pod=%s" (toJson . | replace "$" "$$")) }}{{ end -}}
  {{- end -}}
{{- end -}}
{{- with include "hearth.defaultBackupStore" . -}}
  {{- $args = append $args (printf "--default-backupstore=%s" (replace "$" "$$" .)) -}}
{{- end -}}
{{- if .Values.platformUIDs }}{{ $args = append $args "--platform-uids" }}{{ end -}}
{{- with (.Values.clusterAPI).infrastructureKinds }}{{ $args = append $args (printf "--infrastructure-kinds=%s" (join "," .)) }}{{ end -}}
{{- with .Values.gateway -}}
  {{- if .gateways -}}
    {{- $args = concat $args (list
      (printf "--gateways=%s" (join "," .gateways))
      (printf "--gateway-domain=%s" (required "gateway.gateways needs gateway.domain" .domain))
      (printf "--worker-image=%s" (.workerImage | default (include "hearth.image" $)))) -}}
    {{- range $namespace, $domains := .hostSuffixes -}}
      {{- range $domains }}{{ $args = append $args (printf "--gateway-host-suffixes=%s=%s" $namespace .) }}{{ end -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- with .Values.concurrency }}{{ $args = append $args (printf "--concurrency=%d" (int .)) }}{{ end -}}
{{- with .Values.kubeAPI.qps }}{{ $args = append $args (printf "--kube-api-qps=%d" (int .)) }}{{ end -}}
{{- with .Values.kubeAPI.burst }}{{ $args = append $args (printf "--kube-api-burst=%d" (int .)) }}{{ end -}}
{{- with .Values.watchNamespaces }}{{ $args = append $args (printf "--namespace=%s" (uniq . | sortAlpha | join ",")) }}{{ end -}}

{{- /* Roles, probes and the Service follow these flags, so an override would break them. */ -}}
{{- $reserved := dict
  "--namespace" "set watchNamespaces"
  "--infrastructure-kinds" "set clusterAPI.infrastructureKinds"
  "--gateways" "set gateway.gateways"
  "--operator-namespace" "it is the release's namespace"
  "--backup-spool-size" "set backupSpoolGiB"
  "--leader-elect" "two operators would work at once"
  "--metrics-secure" "set metrics.secure"
  "--metrics-bind-address" "set metrics.secure"
  "--health-probe-bind-address" "the probes depend on it" -}}
{{- range .Values.extraArgs -}}
  {{- $flag := splitList "=" . | first -}}
  {{- with get $reserved $flag }}{{ fail (printf "extraArgs cannot hold %s: %s" $flag .) }}{{ end -}}
  {{- /* The kubelet would expand $(NAME). */ -}}
  {{- $args = append $args (replace "$" "$$" .) -}}
{{- end -}}
{{- prepend $args "--operator-namespace=$(POD_NAMESPACE)" | toYaml -}}
{{- end -}}
