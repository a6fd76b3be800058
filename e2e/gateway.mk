.PHONY: gateway gateway-creates

gateway-creates: $(sandbox_programs) $(call programs,helm) ## Create 20 tenants behind a quick gateway, and 20 behind a slow one (needs Traefik)
	go test ./e2e/gateway -count=1 -v -timeout=0 -run '^TestTheFirstWrite' -creates=20

gateway: dist-local $(node_programs) ## Take a tenant with a real worker behind a Gateway, and rotate its CA, as root (needs Traefik)
	HEARTH_E2E_CHART=dist/hearth-$(VERSION).tgz HEARTH_E2E_IMAGE=$(IMAGE) HEARTH_E2E_GATEWAY=1 \
		go test -tags e2e -count=1 -timeout=30m -v ./e2e/cluster -run TestGateway $(TESTFLAGS)
