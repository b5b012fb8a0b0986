export CGO_ENABLED := 0
USER_PATH := $(PATH)
export PATH := $(CURDIR)/.tools/bin:$(PATH)

INSTALL := tests/tools/install.sh
GO_EXAMPLES := examples/eck-password/go examples/flux-helm-release
TS_EXAMPLES := examples/eck-password/typescript examples/operator-database-app
PYTHON_PROGRAMS := examples/eck-password/python/__main__.py examples/external-secret/__main__.py tests/pulumicli/run_program.py
NODE_SDK := examples/node_modules/pulumi-kubewait
PYTHON_SDK := $(CURDIR)/.tools/python-sdk
CORPUS := ../shared/readiness-corpus/cases.jsonl

.PHONY: help build generate tools sdks go-examples demo test lint check-generated test-go test-race score bench
.NOTPARALLEL:

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-16s %s\n", $$1, $$2 }' Makefile

build: ## Build bin/pulumi-resource-kubewait and bin/kubewait
	@echo "Building kubewait (about 3 min the first time)"
	go build -o bin/ ./provider/cmd/pulumi-resource-kubewait ./provider/cmd/kubewait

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

test: tools build sdks check-generated lint test-go $(if $(wildcard $(CORPUS)),score) ## Run everything

check-generated: ## Fail if schema.json or an SDK is stale
	rm -rf .tools/generated
	go run ./provider/cmd/generate .tools/generated
	diff schema.json .tools/generated/schema.json && diff -r -x go.mod -x go.sum -x build -x '*.egg-info' -x __pycache__ sdk .tools/generated/sdk \
		|| { echo "Stale: run 'make generate'"; exit 1; }

LINT_MODULE := golangci-lint run --config "$(CURDIR)/.golangci.yml" ./...

lint: ## Run the linters and type checkers (after tools and sdks)
	go vet ./...
	golangci-lint run ./...
	for module in $(GO_EXAMPLES); do (cd $$module && go vet ./... && $(LINT_MODULE)) || exit 1; done
	@# The linters that need types would spend over 10 minutes on what these 20 lines import.
	cd tests/tools/pulumi-resource-kubernetes && $(LINT_MODULE) --fast-only
	node_modules/.bin/eslint .
	for project in $(TS_EXAMPLES); do node_modules/.bin/tsc --noEmit --project $$project || exit 1; done
	.tools/venv/bin/ruff check .
	.tools/venv/bin/ruff format --check .
	for program in $(PYTHON_PROGRAMS); do PYTHONPATH=$(PYTHON_SDK) .tools/venv/bin/mypy --strict $$program || exit 1; done

# The tests start the binaries in bin/, which Go's test cache does not know of.
test-go: build go-examples ## Run the Go tests (after tools and sdks); RUN=pattern picks some
	go test -count=1 -parallel 4 -timeout 30m -run '$(RUN)' ./...

score: ## Score the readiness rules on CORPUS=cases.jsonl; MISSES=true lists the misses
	cd provider/internal/ready && go test -run TestScore -corpus "$(abspath $(CORPUS))" -misses=$(or $(MISSES),false)

test-race: ## Run the tests against a provider built with the race detector
	CGO_ENABLED=1 go build -race -o bin/ ./provider/cmd/pulumi-resource-kubewait ./provider/cmd/kubewait
	go test -count=1 -parallel 4 -timeout 30m -run '$(RUN)' ./tests

bench: build ## Time whole `pulumi up` runs beside pulumi-kubernetes (after tools)
	go test -run '^$$' -bench . -benchtime 3x -timeout 30m ./tests
