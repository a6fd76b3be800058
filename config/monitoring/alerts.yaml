# Generated from charts/hearth/files/alerts.yaml by make generate. DO NOT EDIT.
groups:
- name: hearth.tenants
  rules:
  - alert: HearthPhaseStuck
    annotations:
      description: Unfinished since {{ $value | humanizeTimestamp }}. For its last
        error, run kubectl -n {{ $labels.namespace }} describe tcp {{ $labels.tenant
        }}
      runbook_url: docs/runbook.md#hearthphasestuck
      summary: The phase {{ $labels.phase }} of {{ $labels.namespace }}/{{ $labels.tenant
        }} is stuck.
    expr: |
      min by (namespace, tenant, phase) (hearth_tenant_phase_since_timestamp_seconds{state!="Complete"}) < time() - 600
      unless on (namespace, tenant) present_over_time(hearth_tenant_state{state=~"Paused|Sleeping|DataStoreNotReady|Deleting"}[600s])
      unless on (namespace, tenant) present_over_time(hearth_tenant_condition_since_timestamp_seconds{condition="BootstrapReady", reason="NoReadyReplica"}[600s])
    keep_firing_for: 300s
    labels:
      severity: critical
  - alert: HearthAdminKubeconfigNotReady
    annotations:
      description: AdminKubeconfigReady has been False since {{ $value | humanizeTimestamp
        }}. Its reason is {{ with printf "hearth_tenant_condition_since_timestamp_seconds{namespace=%q,
        tenant=%q, condition='AdminKubeconfigReady'}" $labels.namespace $labels.tenant
        | query }}{{ . | first | label "reason" }}{{ end }}.
      runbook_url: docs/runbook.md#hearthadminkubeconfignotready
      summary: The admin kubeconfig of {{ $labels.namespace }}/{{ $labels.tenant }}
        is not proven to work.
    expr: |
      min by (namespace, tenant) (hearth_tenant_condition_since_timestamp_seconds{condition="AdminKubeconfigReady", status="False"}) < time() - 600
      unless on (namespace, tenant) present_over_time(hearth_tenant_state{state=~"Paused|Sleeping|DataStoreNotReady|Deleting"}[600s])
      unless on (namespace, tenant) present_over_time(hearth_tenant_condition_since_timestamp_seconds{condition="AdminKubeconfigReady", reason=~"Revoked|RevocationPending"}[600s])
    keep_firing_for: 300s
    labels:
      severity: critical
  - alert: HearthControllersNotReady
    annotations:
      description: ControllersReady has been False since {{ $value | humanizeTimestamp
        }}. The API may serve, but new workloads do not start.
      runbook_url: docs/runbook.md#hearthcontrollersnotready
      summary: The controller manager or the scheduler of {{ $labels.namespace }}/{{
        $labels.tenant }} is not at work.
    expr: |
      min by (namespace, tenant) (hearth_tenant_condition_since_timestamp_seconds{condition="ControllersReady", status="False"}) < time() - 300
      unless on (namespace, tenant) present_over_time(hearth_tenant_state{state=~"Paused|Sleeping|DataStoreNotReady|Deleting"}[300s])
      unless on (namespace, tenant) present_over_time(hearth_tenant_condition_since_timestamp_seconds{condition="ControllersReady", reason="NoReadyReplica"}[300s])
    keep_firing_for: 300s
    labels:
      severity: critical
  - alert: HearthWorkersDisconnected
    annotations:
      description: WorkersConnected has been False since {{ $value | humanizeTimestamp
        }}. Its message names the path to check.
      runbook_url: docs/runbook.md#hearthworkersdisconnected
      summary: The workers of {{ $labels.namespace }}/{{ $labels.tenant }} and its
        control plane do not reach each other.
    expr: |
      min by (namespace, tenant) (hearth_tenant_condition_since_timestamp_seconds{condition="WorkersConnected", reason=~"LeasesExpired|KubeletsUnreachable"}) < time() - 600
      unless on (namespace, tenant) present_over_time(hearth_tenant_state{state=~"Paused|Sleeping|DataStoreNotReady|Deleting"}[600s])
      unless on (namespace, tenant) present_over_time(hearth_tenant_condition_since_timestamp_seconds{condition="WorkersConnected", reason="NoReadyReplica"}[600s])
    keep_firing_for: 300s
    labels:
      severity: warning
  - alert: HearthEndpointNotRouted
    annotations:
      description: Its Cluster has an endpoint that is not the tenant's own. If that
        is a provider's load balancer, no worker can join.
      runbook_url: docs/runbook.md#hearthendpointnotrouted
      summary: The endpoint of {{ $labels.namespace }}/{{ $labels.tenant }} may lead
        nowhere.
    expr: |
      min by (namespace, tenant) (hearth_tenant_condition_since_timestamp_seconds{condition="EndpointRouted", status="False"})
      unless on (namespace, tenant) hearth_tenant_state{state=~"Paused|Sleeping|Deleting"}
    keep_firing_for: 300s
    labels:
      severity: warning
  - alert: HearthRevocationPending
    annotations:
      description: Hearth has yet to see every replica refuse it. AdminKubeconfigReady
        has been False since {{ $value | humanizeTimestamp }}.
      runbook_url: docs/runbook.md#hearthrevocationpending
      summary: The revoked admin kubeconfig of {{ $labels.namespace }}/{{ $labels.tenant
        }} may still work.
    expr: |
      min by (namespace, tenant) (hearth_tenant_condition_since_timestamp_seconds{condition="AdminKubeconfigReady", reason="RevocationPending"}) < time() - 300
      unless on (namespace, tenant) present_over_time(hearth_tenant_state{state=~"Paused|Sleeping|DataStoreNotReady|Deleting"}[300s])
      unless on (namespace, tenant) present_over_time(hearth_tenant_condition_since_timestamp_seconds{condition="AdminKubeconfigReady", reason!="RevocationPending"}[300s])
    keep_firing_for: 300s
    labels:
      severity: critical
  - alert: HearthRolloutStuck
    annotations:
      description: RolledOut has been False since {{ $value | humanizeTimestamp }}.
        The reason of Ready is {{ with printf "hearth_tenant_condition_since_timestamp_seconds{namespace=%q,
        tenant=%q, condition='Ready'}" $labels.namespace $labels.tenant | query }}{{
        . | first | label "reason" }}{{ end }}.
      runbook_url: docs/runbook.md#hearthrolloutstuck
      summary: The pods of {{ $labels.namespace }}/{{ $labels.tenant }} do not match
        its spec.
    expr: |
      min by (namespace, tenant) (hearth_tenant_condition_since_timestamp_seconds{condition="RolledOut", status="False"}) < time() - 900
      unless on (namespace, tenant) present_over_time(hearth_tenant_state{state=~"Paused|Sleeping|DataStoreNotReady|Deleting"}[900s])
    keep_firing_for: 300s
    labels:
      severity: warning
  - alert: HearthDeletionStuck
    annotations:
      description: It was asked for at {{ $value | humanizeTimestamp }}.
      runbook_url: docs/runbook.md#hearthdeletionstuck
      summary: The deletion of {{ $labels.namespace }}/{{ $labels.tenant }} does not
        finish.
    expr: |
      min by (namespace, tenant) (hearth_tenant_deletion_timestamp_seconds) < time() - 900
      unless on (namespace, tenant) present_over_time(hearth_tenant_state{state=~"Paused|DataStoreNotReady"}[900s])
    keep_firing_for: 300s
    labels:
      severity: warning
  - alert: HearthRepeatedDrift
    annotations:
      description: Hearth has put them back {{ $value }} times in {{ 3600 | humanizeDuration
        }}.
      runbook_url: docs/runbook.md#hearthrepeateddrift
      summary: Something in {{ $labels.namespace }}/{{ $labels.tenant }} keeps changing
        Hearth's objects.
    expr: |
      max by (namespace, tenant) (hearth_tenant_repairs) - min by (namespace, tenant) (min_over_time(hearth_tenant_repairs[3600s])) >= 5
      unless on (namespace, tenant) hearth_tenant_state{state=~"Paused|Sleeping|Deleting"}
    keep_firing_for: 300s
    labels:
      severity: warning
  - alert: HearthCertificateExpiring
    annotations:
      description: It expires at {{ $value | humanizeTimestamp }}. Either a renewal
        has failed, or it is a CA.
      runbook_url: docs/runbook.md#hearthcertificateexpiring
      summary: A certificate of {{ $labels.namespace }}/{{ $labels.tenant }} is near
        its expiry.
    expr: |
      min by (namespace, tenant) (hearth_tenant_certificate_expiry_timestamp_seconds)
        < time() + clamp_max(min by (namespace, tenant) (hearth_tenant_certificate_validity_seconds) / 4, 30 * 86400)
      unless on (namespace, tenant) hearth_tenant_state{state=~"Paused|Sleeping|DataStoreNotReady|Deleting"}
    for: 2m
    keep_firing_for: 300s
    labels:
      severity: warning
  - alert: HearthBackupNotCurrent
    annotations:
      description: BackupCurrent has been False since {{ $value | humanizeTimestamp
        }}. Its message says why.
      runbook_url: docs/runbook.md#hearthbackupnotcurrent
      summary: The backups of {{ $labels.namespace }}/{{ $labels.tenant }} are behind
        their schedule.
    expr: |
      min by (namespace, tenant) (hearth_tenant_condition_since_timestamp_seconds{condition="BackupCurrent", status="False"}) < time() - 3600
      unless on (namespace, tenant) present_over_time(hearth_tenant_state{state=~"Paused|DataStoreNotReady|Deleting"}[3600s])
      unless on (namespace, tenant) present_over_time(hearth_tenant_condition_since_timestamp_seconds{condition="BackupCurrent", reason=~"NoBackupStore|BackupDisabled|BackupStoreNotReady"}[3600s])
    keep_firing_for: 300s
    labels:
      severity: warning
  - alert: HearthTenantNearQuota
    annotations:
      description: It uses {{ $value | humanizePercentage }} of it. At the quota it
        can add no object.
      runbook_url: docs/runbook.md#hearthtenantnearquota
      summary: The tenant {{ $labels.namespace }}/{{ $labels.tenant }} is near its
        storage quota.
    expr: |
      max by (namespace, tenant) (hearth_tenant_storage_bytes / hearth_tenant_storage_quota_bytes) > 80 / 100
      unless on (namespace, tenant) hearth_tenant_state{state=~"Paused|Sleeping|DataStoreNotReady|Deleting"}
    keep_firing_for: 300s
    labels:
      severity: warning
  - alert: HearthRestoreStuck
    annotations:
      description: It was asked for at {{ $value | humanizeTimestamp }}. If it is
        only refused, it runs as soon as the cause is gone.
      runbook_url: docs/runbook.md#hearthrestorestuck
      summary: The restore {{ $labels.restore }} of {{ $labels.namespace }}/{{ $labels.tenant
        }} does not complete.
    expr: |
      min by (namespace, tenant, restore) (hearth_restore_unfinished_since_timestamp_seconds) < time() - 1800
    keep_firing_for: 300s
    labels:
      severity: warning
  - alert: HearthRouteNotReady
    annotations:
      description: RouteReady has been False since {{ $value | humanizeTimestamp }}.
        Its message names the Gateway, the listener or the host at fault.
      runbook_url: docs/runbook.md#hearthroutenotready
      summary: The Gateway does not take the routes of {{ $labels.namespace }}/{{
        $labels.tenant }}.
    expr: |
      min by (namespace, tenant) (hearth_tenant_condition_since_timestamp_seconds{condition="RouteReady", status="False"}) < time() - 300
      unless on (namespace, tenant) present_over_time(hearth_tenant_state{state=~"Paused|Sleeping|Deleting"}[300s])
      unless on (namespace, tenant) hearth_tenant_condition_since_timestamp_seconds{condition="RouteReady", reason="Pending"}
    keep_firing_for: 300s
    labels:
      severity: warning
  - alert: HearthMoveStuck
    annotations:
      description: Moved has been False since {{ $value | humanizeTimestamp }}. Its
        message says what the move waits for.
      runbook_url: docs/runbook.md#hearthmovestuck
      summary: The move of {{ $labels.namespace }}/{{ $labels.tenant }} to another
        DataStore does not complete.
    expr: |
      min by (namespace, tenant) (hearth_tenant_condition_since_timestamp_seconds{condition="Moved", status="False"}) < time() - 900
    keep_firing_for: 300s
    labels:
      severity: warning
  - alert: HearthPoolEmpty
    annotations:
      description: It has had no spare ready since {{ $value | humanizeTimestamp }}.
        The message of its Ready says why.
      runbook_url: docs/runbook.md#hearthpoolempty
      summary: The pool {{ $labels.namespace }}/{{ $labels.pool }} stays empty, so
        claims on it wait.
    expr: |
      min by (namespace, pool) (hearth_pool_empty_since_timestamp_seconds) < time() - 600
    keep_firing_for: 300s
    labels:
      severity: warning
- name: hearth.platform
  rules:
  - alert: HearthBackupStoreNotReady
    annotations:
      description: Ready has been False since {{ $value | humanizeTimestamp }}. Its
        message has the bucket's answer.
      runbook_url: docs/runbook.md#hearthbackupstorenotready
      summary: The BackupStore {{ $labels.backupstore }} is not ready, so none of
        its tenants is backed up.
    expr: |
      min by (namespace, backupstore) (hearth_backupstore_condition_since_timestamp_seconds{condition="Ready", status="False"}) < time() - 900
    keep_firing_for: 300s
    labels:
      severity: critical
  - alert: HearthDataStoreNotReady
    annotations:
      description: Ready has been False since {{ $value | humanizeTimestamp }}. Its
        reason is {{ with printf "hearth_datastore_condition_since_timestamp_seconds{namespace=%q,
        datastore=%q, condition='Ready'}" $labels.namespace $labels.datastore | query
        }}{{ . | first | label "reason" }}{{ end }}.
      runbook_url: docs/runbook.md#hearthdatastorenotready
      summary: The DataStore {{ $labels.datastore }} is not ready, and nor is any
        tenant on it.
    expr: |
      min by (namespace, datastore) (hearth_datastore_condition_since_timestamp_seconds{condition="Ready", status="False"}) < time() - 120
    keep_firing_for: 300s
    labels:
      severity: critical
  - alert: HearthDataStoreMemberUnhealthy
    annotations:
      description: MembersHealthy has been False since {{ $value | humanizeTimestamp
        }}. One more fault would stop all its tenants.
      runbook_url: docs/runbook.md#hearthdatastorememberunhealthy
      summary: The DataStore {{ $labels.datastore }} serves with a member missing.
    expr: |
      min by (namespace, datastore) (hearth_datastore_condition_since_timestamp_seconds{condition="MembersHealthy", status="False"}) < time() - 300
      unless on (namespace, datastore) hearth_datastore_condition_since_timestamp_seconds{condition="Ready", status="False"}
    keep_firing_for: 300s
    labels:
      severity: warning
  - alert: HearthDataStoreNearlyFull
    annotations:
      description: It uses {{ $value | humanizePercentage }} of its quota. Once that
        is reached, none of its tenants can write.
      runbook_url: docs/runbook.md#hearthdatastorenearlyfull
      summary: The DataStore {{ $labels.datastore }} is nearly full.
    expr: |
      max by (namespace, datastore) (hearth_datastore_size_bytes / hearth_datastore_quota_bytes) > 80 / 100
      unless on (namespace, datastore) hearth_datastore_condition_since_timestamp_seconds{condition="Ready", status="False"}
    keep_firing_for: 300s
    labels:
      severity: warning
  - alert: HearthDataStoreVersionUnsupported
    annotations:
      description: It keeps the tenants that it has, and takes no new one.
      runbook_url: docs/runbook.md#hearthdatastoreversionunsupported
      summary: The DataStore {{ $labels.datastore }} runs an etcd that is known not
        to work.
    expr: |
      min by (namespace, datastore) (hearth_datastore_condition_since_timestamp_seconds{condition="VersionSupported", status="False"})
    keep_firing_for: 300s
    labels:
      severity: warning
  - alert: HearthOperatorUnhealthy
    annotations:
      description: It runs, but the status of some or all tenants is stale.
      runbook_url: docs/runbook.md#hearthoperatorunhealthy
      summary: The Hearth operator fails its health check "{{ $labels.check }}".
    expr: |
      max by (namespace, check) (max_over_time(hearth_health_check_failing[1m])) == 1
    keep_firing_for: 300s
    labels:
      severity: critical
  - alert: HearthOperatorAbsent
    annotations:
      description: Tenants go on serving, but their status is stale, and no other
        Hearth alert can fire.
      runbook_url: docs/runbook.md#hearthoperatorabsent
      summary: No Hearth operator is reporting.
    expr: |
      absent(hearth_leader == 1)
    for: 300s
    labels:
      severity: critical
