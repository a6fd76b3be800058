# The alerts as a plain rule file: the spec of the chart's PrometheusRule.

generate:: $(call programs,helm)
	@{ echo '# Generated from $(chart)/files/alerts.yaml by make generate. DO NOT EDIT.' && \
		$(render) --set monitoring.alerts.enabled=true --show-only templates/monitoring-alerts.yaml | \
		sed -e '1,/^spec:/d' -e 's/^  //' -e '/^$$/d'; } >config/monitoring/alerts.yaml
