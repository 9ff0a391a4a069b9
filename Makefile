LINT = go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
OASDIFF = go run github.com/oasdiff/oasdiff@v1.39.0
NEWEST_GO = go1.27.3
BENCH = go test -run '^$$' -benchtime 1x -timeout 0 -v ./test/bench -bench
FUZZTIME ?= 3m
FUZZ = go test -run '^$$' -fuzztime $(FUZZTIME) -fuzzminimizetime 1s -fuzz

.PHONY: help run test test-slow test-race test-long node-deps lint generate check-generated check-contract check-newest-go fuzz faults bench bench-all dist

help: ## list these tasks
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-16s %s\n", $$1, $$2 }' Makefile

run: ## serve on 127.0.0.1:8080
	go run ./cmd/server

test: ## run the everyday tests
	go test ./...

test-slow: ## run the rest: long browser cases, other browsers, the accessibility tour and slow faults
	DIGITDUEL_SLOW=1 go test -parallel 4 -run '^TestSlow' ./...

# Few tests run at once, since the detector takes so much CPU that requests would time out.
test-race: ## run the server's concurrent code, and real servers under faults, with the race detector
	go test -race -parallel 3 $(addprefix ./internal/,admit api batch connlimit feed game job store/postgres uptime)
	go test -race -run 'TestTheRaceDetector|TestOutage|TestFaultsOnPostgres' ./test/faults

test-long: ## run all tests in their exhaustive form, for about an hour
	DIGITDUEL_LONG=1 go test -timeout 0 ./...

node-deps: ## install what lint, generate and the JavaScript tests need
	npm ci --no-audit --no-fund

lint: ## check formatting, lints and types
	@unformatted=$$(gofmt -l $$(git ls-files '*.go')); test -z "$$unformatted" || { echo "run gofmt on: $$unformatted"; exit 1; }
	go build ./...
	go vet ./...
	$(LINT) run
	npm run lint
	npm run typecheck

# The server bundles its scripts with no npm, so it embeds a copy of each package that they import.
vendor = mkdir -p internal/web/assets/vendor/$(1) && cp node_modules/$(1)/LICENSE internal/web/assets/vendor/$(1)/ && \
	cp node_modules/$(1)/dist/$(2) internal/web/assets/vendor/$(1)/index.js

generate: ## regenerate the Go and TypeScript types from api/openapi.yaml, and the copies of npm packages
	go generate ./...
	npm run generate
	$(call vendor,eventsource-parser,index.js)
	$(call vendor,openapi-fetch,index.mjs)
	$(call vendor,uqr,index.mjs)
	cp node_modules/@fluent/bundle/index.js internal/web/assets/vendor/@fluent/bundle/

check-generated: ## fail if generating, or go mod tidy, would change a file
	@before=$$(git diff | cksum); $(MAKE) generate && test "$$before" = "$$(git diff | cksum)" || \
		{ git diff --stat; echo "generated files were out of date"; exit 1; }
	go mod tidy -diff

# severity.txt allows new error codes, event types and other values, and forbids their removal.
check-contract: ## fail if api/openapi.yaml breaks a released contract
	for released in test/released/*/openapi.yaml; do \
		$(OASDIFF) breaking --fail-on WARN --severity-levels test/released/severity.txt $$released api/openapi.yaml || exit; \
	done

check-newest-go: ## build and vet with the newest Go, as lint does with the installed one
	GOTOOLCHAIN=$(NEWEST_GO) go build ./...
	GOTOOLCHAIN=$(NEWEST_GO) go vet ./...

fuzz: ## fuzz the expression parser, the deck reader and request decoding, each for FUZZTIME
	$(FUZZ) FuzzJudge ./internal/game/expr
	$(FUZZ) FuzzRead ./internal/game/deck/deckfile
	$(FUZZ) FuzzRequests ./internal/api

faults: ## play a million moves through a thousand faults, and audit them
	DIGITDUEL_LONG=1 go test -count 1 -timeout 0 -v -run TestFaultsOn ./test/faults

bench: ## compare moves a second with Postgres's own rate, in real play and at their cheapest (needs wrk)
	$(BENCH) 'RealPlay|Moves$$'

bench-all: ## that, and latency, memory and growth
	$(BENCH) .

dist: ## build release archives in dist/
	scripts/dist.sh
