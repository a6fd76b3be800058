.PHONY: claims

CLAIMS ?= 50
claims: $(sandbox_programs) ## Rush a pool of five with claims, under kills and stale caches (CLAIMS=50)
	go test ./e2e/pool -count=1 -v -timeout=0 -run '^TestARush' -claims=$(CLAIMS) -spares=5
