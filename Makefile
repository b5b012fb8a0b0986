export CGO_ENABLED := 0
USER_PATH := $(PATH)
export PATH := $(CURDIR)/.tools/bin:$(PATH)

INSTALL := tests/tools/install.sh
GO_EXAMPLES := examples/eck-password/go examples/flux-helm-release examples/operator-secret/go
TS_EXAMPLES := examples/eck-password/typescript examples/operator-database-app examples/operator-secret/typescript examples/new-cluster
PYTHON_PROGRAMS := examples/eck-password/python/__main__.py examples/external-secret/__main__.py \
	examples/operator-secret/python/__main__.py tests/harness/pulumicli/run_program.py
NODE_SDK := examples/node_modules/pulumi-kubewait
PYTHON_SDK := $(CURDIR)/.tools/python-sdk
CORPUS := ../shared/readiness-corpus/cases.jsonl
ENGINE_TESTS := ./tests/engine
VERSION := $(shell sed -n 's/^const Current = "\(.*\)"$$/\1/p' provider/version/version.go)
PLATFORMS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64
HOST = $(shell go env GOHOSTOS)-$(shell go env GOHOSTARCH)

.PHONY: help version build install dist host-dist generate tools sdks go-examples demo \
	test lint check-generated test-go test-engine test-race soak fuzz score bench
.NOTPARALLEL:

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-16s %s\n", $$1, $$2 }' Makefile

version: ## Print the version
	@echo $(VERSION)

build: ## Build bin/pulumi-resource-kubewait and bin/kubewait
	@echo "Building kubewait (about 3 min the first time)"
	go build -o bin/ ./provider/cmd/pulumi-resource-kubewait ./provider/cmd/kubewait

install: build ## Install the plugin for Pulumi, and the kubewait command where `go install` puts it
	pulumi plugin install resource kubewait $(VERSION) --reinstall --file bin/pulumi-resource-kubewait
	go install ./provider/cmd/kubewait

dist: sdks ## Write a release to dist/, for each of PLATFORMS
	rm -rf dist && mkdir dist
	for platform in $(PLATFORMS); do for program in pulumi-resource-kubewait kubewait; do \
		GOOS=$${platform%-*} GOARCH=$${platform#*-} go build -ldflags '-s -w' -o dist/stage/ ./provider/cmd/$$program && \
		cp LICENSE dist/stage && (cd dist/stage && tar -czf ../$$program-v$(VERSION)-$$platform.tar.gz *) && \
		rm -r dist/stage || exit 1; \
	done; done
	cp bin/pulumi-kubewait.tgz dist/pulumi-kubewait-$(VERSION).tgz
	.tools/venv/bin/python -m pip wheel --quiet --disable-pip-version-check --no-deps --no-build-isolation \
		--wheel-dir dist $(PYTHON_SDK)-source
	cd dist && sha256sum *.tar.gz *.tgz *.whl > pulumi-kubewait_$(VERSION)_checksums.txt

host-dist: PLATFORMS = $(HOST)
host-dist: dist

generate: ## Write schema.json and the SDKs
	go run ./provider/cmd/generate .

tools: ## Put the pinned test tools in .tools/bin
	@$(INSTALL) control-plane old-pulumi node python golangci-lint actionlint helm \
		pulumi pulumi-language-yaml pulumi-resource-kubernetes eck-operator external-secrets

sdks: ## Build the Node SDK as bin/pulumi-kubewait.tgz, and install both SDKs for the tests
	@$(INSTALL) node python
	rm -rf $(NODE_SDK) $(PYTHON_SDK) $(PYTHON_SDK)-source
	node_modules/.bin/tsc --project sdk/nodejs --outDir $(NODE_SDK)
	cp sdk/nodejs/package.json LICENSE $(NODE_SDK)
	mkdir -p bin
	cd bin && mv "$$(npm pack --silent ../$(NODE_SDK))" pulumi-kubewait.tgz
	cp -R sdk/python $(PYTHON_SDK)-source
	.tools/venv/bin/python -m pip install --quiet --disable-pip-version-check --no-deps --no-build-isolation \
		--target $(PYTHON_SDK) $(PYTHON_SDK)-source

go-examples: ## Build the Go examples for the tests
	for module in $(GO_EXAMPLES); do (cd $$module && go build -o "$(CURDIR)/.tools/$$module" .) || exit 1; done

DEMO_PULUMI = $(shell PATH="$(USER_PATH)" sh -c 'command -v pulumi')

demo: build ## Read a real operator's Secret in one `pulumi up`, on a throwaway cluster
	@$(INSTALL) control-plane eck-operator $(if $(DEMO_PULUMI),,pulumi)
	go run ./tests/demo "$(or $(DEMO_PULUMI),$(CURDIR)/.tools/bin/pulumi)"

test: tools build host-dist check-generated lint test-go test-engine $(if $(wildcard $(CORPUS)),score) ## Run everything

check-generated: ## Fail if schema.json or an SDK is stale
	rm -rf .tools/generated
	go run ./provider/cmd/generate .tools/generated
	diff schema.json .tools/generated/schema.json && diff -r -x go.mod -x go.sum -x build -x '*.egg-info' -x __pycache__ sdk .tools/generated/sdk \
		|| { echo "Stale: run 'make generate'"; exit 1; }

# A cache that checkouts share gives one the findings of another, with paths in which no nolint is found.
lint: export GOLANGCI_LINT_CACHE = $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/golangci-lint$(CURDIR)
LINT_MODULE := golangci-lint run --config "$(CURDIR)/.golangci.yml" ./...

lint: ## Run the linters and type checkers (after tools and sdks)
	go vet ./...
	golangci-lint run ./...
	for module in $(GO_EXAMPLES); do (cd $$module && go vet ./... && $(LINT_MODULE)) || exit 1; done
	@# The linters that need types would spend over 10 minutes on what these 20 lines import.
	cd tests/tools/pulumi-resource-kubernetes && $(LINT_MODULE) --fast-only
	actionlint .github/workflows/*.yml
	node_modules/.bin/eslint .
	for project in $(TS_EXAMPLES); do node_modules/.bin/tsc --noEmit --project $$project || exit 1; done
	.tools/venv/bin/ruff check .
	.tools/venv/bin/ruff format --check .
	for program in $(PYTHON_PROGRAMS); do PYTHONPATH=$(PYTHON_SDK) .tools/venv/bin/mypy --strict $$program || exit 1; done

# The tests start the binaries in bin/, which Go's test cache does not know of.
test-go: build go-examples ## Run the Go tests (after tools and host-dist); RUN=pattern picks some
	go test -count=1 -parallel 6 -timeout 30m -run '$(RUN)' $$(go list ./... | grep -v /tests/engine)

# Without optimization, the second build of every dependency takes less time.
test-engine: ## Run the engine's tests with the race detector, which needs a C compiler (after tools)
	CGO_ENABLED=1 go test -race -vet=off -gcflags='all=-N -l -dwarf=false' -count=1 -parallel 8 -run '$(RUN)' $(ENGINE_TESTS)

soak: ## Run the model test on SEQUENCES=1000 sequences, from SEED=1000 (after tools)
	go test -count=1 -parallel 8 -timeout 0 -run TestModel $(ENGINE_TESTS) -sequences $(or $(SEQUENCES),1000) -seed $(or $(SEED),1000)

fuzz: ## Run each fuzz target for FUZZTIME=30s
	for file in $$(find provider -name fuzz_test.go); do for target in $$(grep -o '^func Fuzz[A-Za-z]*' $$file | cut -c6-); do \
		go test -run '^$$' -fuzz "^$$target\$$" -fuzztime $(or $(FUZZTIME),30s) ./$$(dirname $$file) || exit 1; \
	done; done

score: ## Score the readiness rules on CORPUS=cases.jsonl; MISSES=true lists the misses
	cd provider/internal/ready && go test -run TestScore -corpus "$(abspath $(CORPUS))" -misses=$(or $(MISSES),false)

test-race: ## Run the tests against a provider built with the race detector
	CGO_ENABLED=1 go build -race -o bin/ ./provider/cmd/pulumi-resource-kubewait ./provider/cmd/kubewait
	go test -count=1 -parallel 4 -timeout 30m -run '$(RUN)' ./tests/e2e

bench: build ## Measure beside pulumi-kubernetes, kubectl and Helm (after tools); UPDATE=true rewrites the docs' figures
	go test -run '^$$' -bench 'Targets/$(RUN)' -benchtime 1x -timeout 60m ./tests/bench -update=$(if $(RUN),false,$(or $(UPDATE),false))
	go test -run '^$$' -bench Plan10000 -benchtime 1x -count 5 ./provider/internal/plan
