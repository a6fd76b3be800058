# The one source of the alerts. The chart fills in each ${name} from monitoring.alerts, and
# `make generate` writes the result for the default values to config/monitoring/alerts.yaml.
#
# A series' value is the time since when its state holds, as status records it, so the rules need no
# `for` and an operator restart does not set their clock back. A tenant is excused for as long again
# after it wakes, is resumed or gets its DataStore back, because its faults are old at that moment.
groups:
  - name: hearth.tenants
    rules:
      - alert: HearthPhaseStuck
        # With no ready replica every phase waits, and other alerts say that once.
        expr: |
          min by (namespace, tenant, phase) (hearth_tenant_phase_since_timestamp_seconds{state!="Complete"}) < time() - ${phaseStuckSeconds}
          unless on (namespace, tenant) present_over_time(hearth_tenant_state{state=~"Paused|Sleeping|DataStoreNotReady|Deleting"}[${phaseStuckSeconds}s])
          unless on (namespace, tenant) present_over_time(hearth_tenant_condition_since_timestamp_seconds{condition="BootstrapReady", reason="NoReadyReplica"}[${phaseStuckSeconds}s])
        keep_firing_for: ${keepFiringSeconds}s
        labels:
          severity: critical
        annotations:
          summary: The phase {{ $labels.phase }} of {{ $labels.namespace }}/{{ $labels.tenant }} is stuck.
          description: >-
            Unfinished since {{ $value | humanizeTimestamp }}. For its last error, run
            kubectl -n {{ $labels.namespace }} describe tcp {{ $labels.tenant }}
          runbook_url: ${runbookURL}#hearthphasestuck

      - alert: HearthAdminKubeconfigNotReady
        # The reason is looked up and not kept as a label, so that a fault which changes its reason stays one alert.
        expr: |
          min by (namespace, tenant) (hearth_tenant_condition_since_timestamp_seconds{condition="AdminKubeconfigReady", status="False"}) < time() - ${adminKubeconfigNotReadySeconds}
          unless on (namespace, tenant) present_over_time(hearth_tenant_state{state=~"Paused|Sleeping|DataStoreNotReady|Deleting"}[${adminKubeconfigNotReadySeconds}s])
          unless on (namespace, tenant) present_over_time(hearth_tenant_condition_since_timestamp_seconds{condition="AdminKubeconfigReady", reason=~"Revoked|RevocationPending"}[${adminKubeconfigNotReadySeconds}s])
        keep_firing_for: ${keepFiringSeconds}s
        labels:
          severity: critical
        annotations:
          summary: The admin kubeconfig of {{ $labels.namespace }}/{{ $labels.tenant }} is not proven to work.
          description: >-
            AdminKubeconfigReady has been False since {{ $value | humanizeTimestamp }}. Its reason is
            {{ with printf "hearth_tenant_condition_since_timestamp_seconds{namespace=%q, tenant=%q, condition='AdminKubeconfigReady'}" $labels.namespace $labels.tenant | query }}{{ . | first | label "reason" }}{{ end }}.
          runbook_url: ${runbookURL}#hearthadminkubeconfignotready

      - alert: HearthControllersNotReady
        expr: |
          min by (namespace, tenant) (hearth_tenant_condition_since_timestamp_seconds{condition="ControllersReady", status="False"}) < time() - ${controllersNotReadySeconds}
          unless on (namespace, tenant) present_over_time(hearth_tenant_state{state=~"Paused|Sleeping|DataStoreNotReady|Deleting"}[${controllersNotReadySeconds}s])
          unless on (namespace, tenant) present_over_time(hearth_tenant_condition_since_timestamp_seconds{condition="ControllersReady", reason="NoReadyReplica"}[${controllersNotReadySeconds}s])
        keep_firing_for: ${keepFiringSeconds}s
        labels:
          severity: critical
        annotations:
          summary: The controller manager or the scheduler of {{ $labels.namespace }}/{{ $labels.tenant }} is not at work.
          description: ControllersReady has been False since {{ $value | humanizeTimestamp }}. The API may serve, but new workloads do not start.
          runbook_url: ${runbookURL}#hearthcontrollersnotready

      - alert: HearthWorkersDisconnected
        expr: |
          min by (namespace, tenant) (hearth_tenant_condition_since_timestamp_seconds{condition="WorkersConnected", reason=~"LeasesExpired|KubeletsUnreachable"}) < time() - ${workersDisconnectedSeconds}
          unless on (namespace, tenant) present_over_time(hearth_tenant_state{state=~"Paused|Sleeping|DataStoreNotReady|Deleting"}[${workersDisconnectedSeconds}s])
          unless on (namespace, tenant) present_over_time(hearth_tenant_condition_since_timestamp_seconds{condition="WorkersConnected", reason="NoReadyReplica"}[${workersDisconnectedSeconds}s])
        keep_firing_for: ${keepFiringSeconds}s
        labels:
          severity: warning
        annotations:
          summary: The workers of {{ $labels.namespace }}/{{ $labels.tenant }} and its control plane do not reach each other.
          description: WorkersConnected has been False since {{ $value | humanizeTimestamp }}. Its message names the path to check.
          runbook_url: ${runbookURL}#hearthworkersdisconnected

      - alert: HearthEndpointNotRouted
        # It never passes by itself, so there is no threshold.
        expr: |
          min by (namespace, tenant) (hearth_tenant_condition_since_timestamp_seconds{condition="EndpointRouted", status="False"})
          unless on (namespace, tenant) hearth_tenant_state{state=~"Paused|Sleeping|Deleting"}
        keep_firing_for: ${keepFiringSeconds}s
        labels:
          severity: warning
        annotations:
          summary: The endpoint of {{ $labels.namespace }}/{{ $labels.tenant }} may lead nowhere.
          description: Its Cluster has an endpoint that is not the tenant's own. If that is a provider's load balancer, no worker can join.
          runbook_url: ${runbookURL}#hearthendpointnotrouted

      - alert: HearthRevocationPending
        # The condition may have been False for other reasons before, so the pending time is measured by its samples too.
        expr: |
          min by (namespace, tenant) (hearth_tenant_condition_since_timestamp_seconds{condition="AdminKubeconfigReady", reason="RevocationPending"}) < time() - ${revocationPendingSeconds}
          unless on (namespace, tenant) present_over_time(hearth_tenant_state{state=~"Paused|Sleeping|DataStoreNotReady|Deleting"}[${revocationPendingSeconds}s])
          unless on (namespace, tenant) present_over_time(hearth_tenant_condition_since_timestamp_seconds{condition="AdminKubeconfigReady", reason!="RevocationPending"}[${revocationPendingSeconds}s])
        keep_firing_for: ${keepFiringSeconds}s
        labels:
          severity: critical
        annotations:
          summary: The revoked admin kubeconfig of {{ $labels.namespace }}/{{ $labels.tenant }} may still work.
          description: Hearth has yet to see every replica refuse it. AdminKubeconfigReady has been False since {{ $value | humanizeTimestamp }}.
          runbook_url: ${runbookURL}#hearthrevocationpending

      - alert: HearthRolloutStuck
        expr: |
          min by (namespace, tenant) (hearth_tenant_condition_since_timestamp_seconds{condition="RolledOut", status="False"}) < time() - ${rolloutStuckSeconds}
          unless on (namespace, tenant) present_over_time(hearth_tenant_state{state=~"Paused|Sleeping|DataStoreNotReady|Deleting"}[${rolloutStuckSeconds}s])
        keep_firing_for: ${keepFiringSeconds}s
        labels:
          severity: warning
        annotations:
          summary: The pods of {{ $labels.namespace }}/{{ $labels.tenant }} do not match its spec.
          description: >-
            RolledOut has been False since {{ $value | humanizeTimestamp }}. The reason of Ready is
            {{ with printf "hearth_tenant_condition_since_timestamp_seconds{namespace=%q, tenant=%q, condition='Ready'}" $labels.namespace $labels.tenant | query }}{{ . | first | label "reason" }}{{ end }}.
          runbook_url: ${runbookURL}#hearthrolloutstuck

      - alert: HearthDeletionStuck
        expr: |
          min by (namespace, tenant) (hearth_tenant_deletion_timestamp_seconds) < time() - ${deletionStuckSeconds}
          unless on (namespace, tenant) present_over_time(hearth_tenant_state{state=~"Paused|DataStoreNotReady"}[${deletionStuckSeconds}s])
        keep_firing_for: ${keepFiringSeconds}s
        labels:
          severity: warning
        annotations:
          summary: The deletion of {{ $labels.namespace }}/{{ $labels.tenant }} does not finish.
          description: It was asked for at {{ $value | humanizeTimestamp }}.
          runbook_url: ${runbookURL}#hearthdeletionstuck

      - alert: HearthRepeatedDrift
        expr: |
          max by (namespace, tenant) (hearth_tenant_repairs) - min by (namespace, tenant) (min_over_time(hearth_tenant_repairs[${driftWindowSeconds}s])) >= ${driftRepairs}
          unless on (namespace, tenant) hearth_tenant_state{state=~"Paused|Sleeping|Deleting"}
        keep_firing_for: ${keepFiringSeconds}s
        labels:
          severity: warning
        annotations:
          summary: Something in {{ $labels.namespace }}/{{ $labels.tenant }} keeps changing Hearth's objects.
          description: Hearth has put them back {{ $value }} times in {{ ${driftWindowSeconds} | humanizeDuration }}.
          runbook_url: ${runbookURL}#hearthrepeateddrift

      - alert: HearthCertificateExpiring
        # A leaf is renewed with a third of its life left, so a short-lived one is late only at a quarter.
        expr: |
          min by (namespace, tenant) (hearth_tenant_certificate_expiry_timestamp_seconds)
            < time() + clamp_max(min by (namespace, tenant) (hearth_tenant_certificate_validity_seconds) / 4, ${certificateExpiryDays} * 86400)
          unless on (namespace, tenant) hearth_tenant_state{state=~"Paused|Sleeping|DataStoreNotReady|Deleting"}
        for: 2m
        keep_firing_for: ${keepFiringSeconds}s
        labels:
          severity: warning
        annotations:
          summary: A certificate of {{ $labels.namespace }}/{{ $labels.tenant }} is near its expiry.
          description: It expires at {{ $value | humanizeTimestamp }}. Either a renewal has failed, or it is a CA.
          runbook_url: ${runbookURL}#hearthcertificateexpiring

      - alert: HearthBackupNotCurrent
        # A tenant that sleeps is backed up too. Where nobody has asked for backups, or the BackupStore's own alert
        # speaks, the condition's time is old, so the excuse lasts as long again.
        expr: |
          min by (namespace, tenant) (hearth_tenant_condition_since_timestamp_seconds{condition="BackupCurrent", status="False"}) < time() - ${backupNotCurrentSeconds}
          unless on (namespace, tenant) present_over_time(hearth_tenant_state{state=~"Paused|DataStoreNotReady|Deleting"}[${backupNotCurrentSeconds}s])
          unless on (namespace, tenant) present_over_time(hearth_tenant_condition_since_timestamp_seconds{condition="BackupCurrent", reason=~"NoBackupStore|BackupDisabled|BackupStoreNotReady"}[${backupNotCurrentSeconds}s])
        keep_firing_for: ${keepFiringSeconds}s
        labels:
          severity: warning
        annotations:
          summary: The backups of {{ $labels.namespace }}/{{ $labels.tenant }} are behind their schedule.
          description: BackupCurrent has been False since {{ $value | humanizeTimestamp }}. Its message says why.
          runbook_url: ${runbookURL}#hearthbackupnotcurrent

      - alert: HearthTenantNearQuota
        expr: |
          max by (namespace, tenant) (hearth_tenant_storage_bytes / hearth_tenant_storage_quota_bytes) > ${tenantQuotaPercent} / 100
          unless on (namespace, tenant) hearth_tenant_state{state=~"Paused|Sleeping|DataStoreNotReady|Deleting"}
        keep_firing_for: ${keepFiringSeconds}s
        labels:
          severity: warning
        annotations:
          summary: The tenant {{ $labels.namespace }}/{{ $labels.tenant }} is near its storage quota.
          description: It uses {{ $value | humanizePercentage }} of it. At the quota it can add no object.
          runbook_url: ${runbookURL}#hearthtenantnearquota

      - alert: HearthRestoreStuck
        expr: |
          min by (namespace, tenant, restore) (hearth_restore_unfinished_since_timestamp_seconds) < time() - ${restoreStuckSeconds}
        keep_firing_for: ${keepFiringSeconds}s
        labels:
          severity: warning
        annotations:
          summary: The restore {{ $labels.restore }} of {{ $labels.namespace }}/{{ $labels.tenant }} does not complete.
          description: It was asked for at {{ $value | humanizeTimestamp }}. If it is only refused, it runs as soon as the cause is gone.
          runbook_url: ${runbookURL}#hearthrestorestuck

      - alert: HearthRouteNotReady
        expr: |
          min by (namespace, tenant) (hearth_tenant_condition_since_timestamp_seconds{condition="RouteReady", status="False"}) < time() - ${routeNotReadySeconds}
          unless on (namespace, tenant) present_over_time(hearth_tenant_state{state=~"Paused|Sleeping|Deleting"}[${routeNotReadySeconds}s])
          unless on (namespace, tenant) hearth_tenant_condition_since_timestamp_seconds{condition="RouteReady", reason="Pending"}
        keep_firing_for: ${keepFiringSeconds}s
        labels:
          severity: warning
        annotations:
          summary: The Gateway does not take the routes of {{ $labels.namespace }}/{{ $labels.tenant }}.
          description: RouteReady has been False since {{ $value | humanizeTimestamp }}. Its message names the Gateway, the listener or the host at fault.
          runbook_url: ${runbookURL}#hearthroutenotready

      - alert: HearthMoveStuck
        expr: |
          min by (namespace, tenant) (hearth_tenant_condition_since_timestamp_seconds{condition="Moved", status="False"}) < time() - ${moveStuckSeconds}
        keep_firing_for: ${keepFiringSeconds}s
        labels:
          severity: warning
        annotations:
          summary: The move of {{ $labels.namespace }}/{{ $labels.tenant }} to another DataStore does not complete.
          description: Moved has been False since {{ $value | humanizeTimestamp }}. Its message says what the move waits for.
          runbook_url: ${runbookURL}#hearthmovestuck

      - alert: HearthPoolEmpty
        expr: |
          min by (namespace, pool) (hearth_pool_empty_since_timestamp_seconds) < time() - ${poolEmptySeconds}
        keep_firing_for: ${keepFiringSeconds}s
        labels:
          severity: warning
        annotations:
          summary: The pool {{ $labels.namespace }}/{{ $labels.pool }} stays empty, so claims on it wait.
          description: It has had no spare ready since {{ $value | humanizeTimestamp }}. The message of its Ready says why.
          runbook_url: ${runbookURL}#hearthpoolempty

  - name: hearth.platform
    rules:
      - alert: HearthBackupStoreNotReady
        expr: |
          min by (namespace, backupstore) (hearth_backupstore_condition_since_timestamp_seconds{condition="Ready", status="False"}) < time() - ${backupStoreNotReadySeconds}
        keep_firing_for: ${keepFiringSeconds}s
        labels:
          severity: critical
        annotations:
          summary: The BackupStore {{ $labels.backupstore }} is not ready, so none of its tenants is backed up.
          description: Ready has been False since {{ $value | humanizeTimestamp }}. Its message has the bucket's answer.
          runbook_url: ${runbookURL}#hearthbackupstorenotready

      - alert: HearthDataStoreNotReady
        expr: |
          min by (namespace, datastore) (hearth_datastore_condition_since_timestamp_seconds{condition="Ready", status="False"}) < time() - ${dataStoreNotReadySeconds}
        keep_firing_for: ${keepFiringSeconds}s
        labels:
          severity: critical
        annotations:
          summary: The DataStore {{ $labels.datastore }} is not ready, and nor is any tenant on it.
          description: >-
            Ready has been False since {{ $value | humanizeTimestamp }}. Its reason is
            {{ with printf "hearth_datastore_condition_since_timestamp_seconds{namespace=%q, datastore=%q, condition='Ready'}" $labels.namespace $labels.datastore | query }}{{ . | first | label "reason" }}{{ end }}.
          runbook_url: ${runbookURL}#hearthdatastorenotready

      - alert: HearthDataStoreMemberUnhealthy
        expr: |
          min by (namespace, datastore) (hearth_datastore_condition_since_timestamp_seconds{condition="MembersHealthy", status="False"}) < time() - ${memberUnhealthySeconds}
          unless on (namespace, datastore) hearth_datastore_condition_since_timestamp_seconds{condition="Ready", status="False"}
        keep_firing_for: ${keepFiringSeconds}s
        labels:
          severity: warning
        annotations:
          summary: The DataStore {{ $labels.datastore }} serves with a member missing.
          description: MembersHealthy has been False since {{ $value | humanizeTimestamp }}. One more fault would stop all its tenants.
          runbook_url: ${runbookURL}#hearthdatastorememberunhealthy

      - alert: HearthDataStoreNearlyFull
        expr: |
          max by (namespace, datastore) (hearth_datastore_size_bytes / hearth_datastore_quota_bytes) > ${dataStoreFullPercent} / 100
          unless on (namespace, datastore) hearth_datastore_condition_since_timestamp_seconds{condition="Ready", status="False"}
        keep_firing_for: ${keepFiringSeconds}s
        labels:
          severity: warning
        annotations:
          summary: The DataStore {{ $labels.datastore }} is nearly full.
          description: It uses {{ $value | humanizePercentage }} of its quota. Once that is reached, none of its tenants can write.
          runbook_url: ${runbookURL}#hearthdatastorenearlyfull

      - alert: HearthDataStoreVersionUnsupported
        expr: |
          min by (namespace, datastore) (hearth_datastore_condition_since_timestamp_seconds{condition="VersionSupported", status="False"})
        keep_firing_for: ${keepFiringSeconds}s
        labels:
          severity: warning
        annotations:
          summary: The DataStore {{ $labels.datastore }} runs an etcd that is known not to work.
          description: It keeps the tenants that it has, and takes no new one.
          runbook_url: ${runbookURL}#hearthdatastoreversionunsupported

      - alert: HearthOperatorUnhealthy
        expr: |
          max by (namespace, check) (max_over_time(hearth_health_check_failing[1m])) == 1
        keep_firing_for: ${keepFiringSeconds}s
        labels:
          severity: critical
        annotations:
          summary: The Hearth operator fails its health check "{{ $labels.check }}".
          description: It runs, but the status of some or all tenants is stale.
          runbook_url: ${runbookURL}#hearthoperatorunhealthy

      - alert: HearthOperatorAbsent
        expr: |
          absent(hearth_leader${operator} == 1)
        for: ${operatorAbsentSeconds}s
        labels:
          severity: critical
        annotations:
          summary: No Hearth operator is reporting.
          description: Tenants go on serving, but their status is stale, and no other Hearth alert can fire.
          runbook_url: ${runbookURL}#hearthoperatorabsent
