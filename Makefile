export CGO_ENABLED := 0
# Both shorten a cold build. To use a debugger, build with go itself.
NO_DWARF := -gcflags=all=-dwarf=false
export GOFLAGS := $(strip $(filter-out $(NO_DWARF),$(shell go env GOFLAGS)) $(NO_DWARF))
USER_GOGC := $(GOGC)
export GOGC ?= 400

export PATH := $(CURDIR)/.tools/bin:$(PATH)

INSTALL := tests/tools/install.sh
SDK_CHECKS := tests/interop/testdata/programs
# The Go files of SDK_CHECKS have no module, and borrow an example's.
WITH_GO_SDK := cd examples/eck-chart/go &&
GO_PROGRAMS := release reading
GO_EXAMPLES := examples/eck-chart/go examples/eck-password/go examples/flux-helm-release examples/operator-secret/go \
	examples/tutorial/go
TS_EXAMPLES := examples/eck-chart/typescript examples/eck-password/typescript examples/operator-database-app \
	examples/operator-secret/typescript examples/new-cluster examples/one-cluster examples/policy \
	examples/tutorial/typescript
PYTHON_PROGRAMS := examples/eck-chart/python/__main__.py examples/eck-password/python/__main__.py \
	examples/external-secret/__main__.py examples/operator-secret/python/__main__.py \
	tests/harness/pulumicli/run_program.py $(SDK_CHECKS)/__main__.py $(SDK_CHECKS)/release/__main__.py \
	$(SDK_CHECKS)/reading/__main__.py provider/cmd/generate/policy.py examples/tutorial/python/__main__.py
NODE_SDK := examples/node_modules/pulumi-kubewait
PYTHON_SDK := $(CURDIR)/.tools/python-sdk
CORPUS := ../shared/readiness-corpus/cases.jsonl
BUNDLES := ../shared/bundles
RACE_TESTS := ./tests/engine ./provider/internal/cluster ./provider/internal/rollout
# Every package with tests, less those that run the Pulumi CLI.
QUICK_TESTS = $(shell go list -f '{{if or .TestGoFiles .XTestGoFiles}}{{.ImportPath}}{{end}}' ./... \
	| grep -Ev '/tests/(e2e|node|interop|bundles|bench|demo)$$')
# Go's test cache does not know of bin/ or of the tools. `make lint` runs vet.
GO_TEST = go test -count=1 -vet=off -timeout 30m -run '$(RUN)'
VERSION := $(shell sed -n 's/^const Current = "\(.*\)"$$/\1/p' provider/version/version.go)
PLATFORMS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64
WRITE_CHECKSUMS = cd dist && rm -f *_checksums.txt && sha256sum * > pulumi-kubewait_$(VERSION)_checksums.txt
HOST = $(shell go env GOHOSTOS)-$(shell go env GOHOSTARCH)

.PHONY: help version build install dist host-dist release host-release screens generate tools interop-tools sdks go-examples demo demo-cluster \
	test test-quick test-e2e test-node test-interop bundles test-engine-race test-race lint check-generated soak soak-charts fuzz score bench
.NOTPARALLEL:

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  %-16s %s\n", $$1, $$2 }' Makefile

version: ## Print the version
	@echo $(VERSION)

build: ## Build bin/pulumi-resource-kubewait and bin/kubewait
	@echo "Building kubewait (about 3 min the first time)"
	go build -o bin/ ./provider/cmd/pulumi-resource-kubewait ./provider/cmd/kubewait

install: build ## Install the plugin for Pulumi, and the kubewait command where `go install` puts it
	pulumi plugin install resource kubewait $(VERSION) --reinstall --file bin/pulumi-resource-kubewait
	go install ./provider/cmd/kubewait

dist: sdks ## Write the archives and the npm and PyPI packages to dist/, for each of PLATFORMS
	rm -rf dist && mkdir dist
	for platform in $(PLATFORMS); do for program in pulumi-resource-kubewait kubewait; do \
		GOOS=$${platform%-*} GOARCH=$${platform#*-} go build -ldflags '-s -w' -o dist/stage/ ./provider/cmd/$$program && \
		cp LICENSE dist/stage && (cd dist/stage && tar -czf ../$$program-v$(VERSION)-$$platform.tar.gz *) && \
		rm -r dist/stage || exit 1; \
	done; done
	cp bin/pulumi-kubewait.tgz dist/pulumi-kubewait-$(VERSION).tgz
	.tools/venv/bin/python -m pip wheel --quiet --disable-pip-version-check --no-deps --no-build-isolation \
		--wheel-dir dist $(PYTHON_SDK)-source
	$(WRITE_CHECKSUMS)

release: dist ## Add the Java SDK and the SBOMs to that; it publishes nothing
	@$(INSTALL) java syft
	mvn --batch-mode --quiet --file sdk/java package
	cp sdk/java/target/kubewait-$(VERSION).jar dist
	for archive in dist/*.tar.gz; do \
		SYFT_CHECK_FOR_APP_UPDATE=false syft scan --quiet file:$$archive --output spdx-json=$${archive%.tar.gz}.spdx.json || exit 1; \
	done
	$(WRITE_CHECKSUMS)

host-dist host-release: PLATFORMS = $(HOST)
host-dist: dist
host-release: release

screens: tools build ## Rewrite the output that the README shows, and the golden reports
	go test -count=1 -vet=off ./tests/e2e -run TheReportOf -update

generate: ## Write schema.json, the SDKs and the generated reference pages
	@$(INSTALL) pulumi-java-gen
	go run ./provider/cmd/generate .

tools: ## Put the pinned tools of `make test` in .tools/bin
	@$(INSTALL) control-plane helm sops pulumi pulumi-language-yaml

interop-tools: tools ## Add those of `make test-interop`
	@$(INSTALL) old-pulumi node python pulumi-resource-kubernetes eck-operator external-secrets kapp

sdks: ## Build the Node SDK as bin/pulumi-kubewait.tgz, and install both SDKs for the tests
	@$(INSTALL) node python
	rm -rf $(NODE_SDK) $(PYTHON_SDK) $(PYTHON_SDK)-source
	node_modules/.bin/tsc --project sdk/nodejs --outDir $(NODE_SDK)
	cp sdk/nodejs/package.json sdk/nodejs/README.md LICENSE $(NODE_SDK)
	mkdir -p bin
	cd bin && mv "$$(npm pack --silent ../$(NODE_SDK))" pulumi-kubewait.tgz
	cp -R sdk/python $(PYTHON_SDK)-source
	.tools/venv/bin/python -m pip install --quiet --disable-pip-version-check --no-deps --no-build-isolation \
		--target $(PYTHON_SDK) $(PYTHON_SDK)-source

go-examples: ## Build the Go examples for the tests
	for module in $(GO_EXAMPLES); do (cd $$module && go build -o "$(CURDIR)/.tools/$$module" .) || exit 1; done
	$(WITH_GO_SDK) for name in $(GO_PROGRAMS); do \
		go build -o "$(CURDIR)/.tools/programs/$$name" "$(CURDIR)/$(SDK_CHECKS)/$$name/main.go" || exit 1; \
	done

# The demo works with every Pulumi that kubewait does.
demo demo-cluster: export OLDEST_PULUMI = 3.125.0

demo: build ## Read a real operator's Secret in one `pulumi up`, on a throwaway cluster
	@$(INSTALL) control-plane eck-operator pulumi
	go run ./tests/demo "$(CURDIR)/.tools/bin/pulumi"

# Under `go run`, Ctrl-C would end with an error.
demo-cluster: ## Keep the demo's cluster running until Ctrl-C, for the tutorial and the guides
	@$(INSTALL) control-plane eck-operator helm pulumi pulumi-language-yaml
	@go build -o .tools/demo ./tests/demo
	@.tools/demo -cluster

test: test-quick test-e2e $(if $(RUN),,$(if $(wildcard $(CORPUS)),score)) ## Test the product itself; RUN=pattern picks tests

test-quick: build ## Run the unit, engine and docs tests, which need no Pulumi CLI
	@$(INSTALL) control-plane helm sops
	$(GO_TEST) -parallel 24 $(QUICK_TESTS)

test-e2e: tools build ## Run the black-box tests through the Pulumi CLI
	$(GO_TEST) -parallel 8 ./tests/e2e

test-node: tools build ## Test on real containers: in a QEMU guest, or in the cluster of NODE_KUBECONFIG=FILE
	@$(if $(NODE_KUBECONFIG),,$(INSTALL) guest)
	$(GO_TEST) -parallel 2 ./tests/node -cluster='$(abspath $(NODE_KUBECONFIG))' -record=$(or $(RECORD),false)

test-interop: interop-tools build host-release go-examples test-engine-race ## Test with other software, and for data races
	$(GO_TEST) -parallel 6 -p 2 ./tests/interop ./tests/bundles ./tests/demo
	$(if $(RUN),,$(if $(wildcard $(BUNDLES)),$(DEPLOY_BUNDLES) -strict-order))

# In the package's own folder, go test prints each row as it comes.
DEPLOY_BUNDLES = cd tests/bundles && go test -vet=off -timeout 0 -run 'TestPublishedBundles/($(RUN))' \
	-bundles "$(abspath $(BUNDLES))"

bundles: tools build ## Deploy and destroy each folder of BUNDLES=DIR, with no rules; RUN=pattern picks folders
	$(DEPLOY_BUNDLES)

# Without optimization, the second build of every dependency takes less time. -short leaves out the tests that need
# Kubernetes' controllers, which test-race runs.
test-engine-race: ## Run the in-process tests with the race detector, which needs a C compiler
	@$(INSTALL) control-plane
	CGO_ENABLED=1 $(GO_TEST) -race -gcflags='all=-N -l -dwarf=false' -short -parallel 12 $(RACE_TESTS)

test-race: interop-tools host-release go-examples ## Run the engine and black-box tests with the race detector
	CGO_ENABLED=1 go build -race -o bin/ ./provider/cmd/pulumi-resource-kubewait ./provider/cmd/kubewait
	CGO_ENABLED=1 $(GO_TEST) -race -parallel 8 ./tests/engine
	$(GO_TEST) -parallel 4 -p 1 ./tests/e2e ./tests/interop ./tests/bundles

check-generated: ## Fail if schema.json, an SDK or a generated reference page is stale
	@$(INSTALL) pulumi-java-gen
	rm -rf .tools/generated
	go run ./provider/cmd/generate .tools/generated
	diff schema.json .tools/generated/schema.json && diff -r -x go.mod -x go.sum -x build -x target -x '*.egg-info' -x __pycache__ sdk .tools/generated/sdk \
		&& diff -r docs/reference/api .tools/generated/docs/reference/api \
		&& diff docs/reference/operators.md .tools/generated/docs/reference/operators.md \
		|| { echo "Stale: run 'make generate'"; exit 1; }

# A cache that checkouts share gives one the findings of another, with paths in which no nolint is found.
lint: export GOLANGCI_LINT_CACHE = $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/golangci-lint$(CURDIR)
LINT_MODULE := golangci-lint run --config "$(CURDIR)/.golangci.yml" ./...

lint: check-generated sdks ## Run the linters and type checkers, and check the generated files
	@$(INSTALL) golangci-lint actionlint
	go vet ./...
	golangci-lint run ./...
	for module in $(GO_EXAMPLES); do (cd $$module && go vet ./... && $(LINT_MODULE)) || exit 1; done
	$(WITH_GO_SDK) go vet "$(CURDIR)/$(SDK_CHECKS)/choices.go"
	$(WITH_GO_SDK) for name in $(GO_PROGRAMS); do go vet "$(CURDIR)/$(SDK_CHECKS)/$$name/main.go" || exit 1; done
	@# The linters that need types would spend over 10 minutes on what these 20 lines import.
	cd tests/tools/pulumi-resource-kubernetes && $(LINT_MODULE) --fast-only
	actionlint .github/workflows/*.yml examples/*/.github/workflows/*.yml
	node_modules/.bin/eslint .
	for project in $(TS_EXAMPLES) $(SDK_CHECKS); do node_modules/.bin/tsc --noEmit --project $$project || exit 1; done
	.tools/venv/bin/ruff check .
	.tools/venv/bin/ruff format --check .
	for program in $(PYTHON_PROGRAMS); do PYTHONPATH=$(PYTHON_SDK) .tools/venv/bin/mypy --strict $$program || exit 1; done

soak: build ## Run the model test on SEQUENCES=1000 sequences, from SEED=1000
	@$(INSTALL) control-plane
	go test -count=1 -parallel 8 -timeout 0 -run TestModel ./tests/engine -sequences $(or $(SEQUENCES),1000) -seed $(or $(SEED),1000)

soak-charts: ## Compare LIVES=500 lives of a chart with Helm's, from SEED=1000
	@$(INSTALL) control-plane helm
	go test -count=1 -parallel 8 -timeout 0 -run TestAChartLives ./tests/engine -lives $(or $(LIVES),500) -seed $(or $(SEED),1000)

# By default Go would spend up to a minute on shrinking each input that reaches new code.
fuzz: ## Run each fuzz target for FUZZTIME=30s
	for file in $$(find provider -name fuzz_test.go); do for target in $$(grep -o '^func Fuzz[A-Za-z]*' $$file | cut -c6-); do \
		go test -run '^$$' -fuzz "^$$target\$$" -fuzztime $(or $(FUZZTIME),30s) -fuzzminimizetime 100x \
			./$$(dirname $$file) || exit 1; \
	done; done

score: ## Score the readiness rules on CORPUS=cases.jsonl; MISSES=true lists the misses
	cd provider/internal/ready && go test -vet=off -run TestScore -corpus "$(abspath $(CORPUS))" -misses=$(or $(MISSES),false)

# What is measured would inherit the GOGC above.
bench: tools build ## Measure beside pulumi-kubernetes, kubectl and Helm; CHART=DIR adds a chart; UPDATE=true rewrites the docs' figures
	@$(INSTALL) optimized-pulumi-resource-kubernetes
	GOGC=$(USER_GOGC) go test -run '^$$' -bench 'Figures/$(RUN)' -benchtime 1x -timeout 60m ./tests/bench \
		-chart='$(abspath $(CHART))' -update=$(if $(RUN),false,$(or $(UPDATE),false))
	GOGC=$(USER_GOGC) go test -run '^$$' -bench Plan -benchtime 1x -count 5 ./provider/internal/plan
