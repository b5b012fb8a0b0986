#!/usr/bin/env bash
# Installs pinned tools into a cache outside the checkout and links them into .tools/bin.
#
#   install.sh TOOL...
#
# A Go tool is pinned by the module in the folder of its name, and any other tool by this file.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
tools=$(cd "$here/../.." && pwd)/.tools
cache=${KUBEWAIT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/kubewait}
conda=$(command -v micromamba || command -v mamba || command -v conda || true)
mkdir -p "$tools/bin" "$cache"
users_path=${PATH//$tools\/bin:/}
PATH=$tools/bin:$PATH

digest() { cksum | cut -d' ' -f1; }

link() { ln -sfn "$1" "$tools/bin/$(basename "$1")"; }

# go_tool NAME PACKAGE MINUTES [LINKER FLAG]...
#
# Packages are compiled as kubewait's own are, so that Go compiles those of the same version once. Two variables are
# optional: `unoptimized` has patterns of packages that are neither shared nor timed, and build sooner that way, and
# `prepare` is a command that edits the copy of the tool's module in the current folder.
go_tool() {
	local name=$1 package=$2 minutes=$3 pattern folder
	shift 3
	local flags=(-gcflags=all=-dwarf=false -ldflags "-s -w $*")
	for pattern in ${unoptimized:-}; do flags+=("-gcflags=$pattern=-dwarf=false -N -l"); done
	folder=$cache/$name-$({ cat "$here/$name"/*; echo "${flags[@]}" "${prepare:-}"; } | digest)
	if [ ! -x "$folder/$name" ]; then
		echo "Building $name (once; about $minutes min on 2 cores)"
		rm -rf "$folder" && mkdir -p "$folder/module" && cp "$here/$name"/* "$folder/module"
		(
			cd "$folder/module"
			${prepare:-}
			# Collecting garbage only near a limit makes the compiler about a seventh faster.
			GOGC=off GOMEMLIMIT=3GiB CGO_ENABLED=0 go build "${flags[@]}" -o "$name" "$package"
		)
		mv "$folder/module/$name" "$folder" && rm -rf "$folder/module"
	fi
	link "$folder/$name"
}

# module_folder TOOL MODULE prints where the module cache holds a tool's source.
module_folder() { (cd "$here/$1" && go mod download "$2" && go list -m -f '{{.Dir}}' "$2"); }

# link_crds TOOL MODULE FILE
link_crds() {
	local source
	source=$(module_folder "$1" "$2")
	mkdir -p "$tools/crds"
	ln -sfn "$source/$3" "$tools/crds/$1.yaml"
}

# conda_env NAME PACKAGE... prints the folder that holds the packages.
conda_env() {
	local name=$1
	shift
	local prefix
	prefix=$cache/$name-$(echo "$@" | digest)
	if [ ! -e "$prefix/.complete" ]; then
		echo "Installing $* from conda-forge (once)" >&2
		rm -rf "$prefix"
		"$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 || return
		touch "$prefix/.complete"
	fi
	echo "$prefix"
}

control_plane() {
	local folder program
	if [ -n "$conda" ]; then
		folder=$(conda_env control-plane kubernetes-server=1.34.3 kubernetes-client=1.34.3 etcd=3.4.16)/bin
		link "$folder/kube-controller-manager"
		link "$folder/kube-scheduler"
	else
		echo "No micromamba, mamba or conda: installing the control plane with setup-envtest, which has no kube-controller-manager"
		folder=$(go run sigs.k8s.io/controller-runtime/tools/setup-envtest@v0.25.3 use 1.34.1 --bin-dir "$cache/envtest" --print path)
	fi
	for program in etcd kube-apiserver kubectl; do link "$folder/$program"; done
}

# A test's stack is in a file, and none of its commands reaches these.
cloud_sdks="github.com/aws/... github.com/Azure/... github.com/AzureAD/... cloud.google.com/... google.golang.org/api/...
	github.com/envoyproxy/... github.com/cncf/... github.com/pb33f/... github.com/alecthomas/... github.com/go-git/..."

# pulumi-kubernetes imports API versions that kubewait's client-go no longer has. External Secrets shares its older one.
older_kubernetes="k8s.io/... sigs.k8s.io/... helm.sh/... github.com/google/cel-go/... github.com/google/gnostic-models/...
	github.com/pulumi/pulumi-kubernetes/... github.com/external-secrets/..."

# The tests use External Secrets' fake store. Its other stores would bring an SDK for every cloud.
with_only_the_fake_store() {
	local module=github.com/external-secrets/external-secrets plugins
	cp -R "$(module_folder external-secrets $module)" source && chmod -R u+w source
	for plugins in provider generator; do
		printf 'package register\nimport _ "%s"\n' "$module/pkg/$plugins/fake" >"source/pkg/$plugins/register/register.go"
	done
	go mod edit -replace $module=./source
}

kubernetes_provider() {
	local module=github.com/pulumi/pulumi-kubernetes/provider/v4 source
	source=$(module_folder pulumi-resource-kubernetes $module)
	go_tool pulumi-resource-kubernetes . 4 -X $module/pkg/version.Version=v4.24.1 \
		-X "'main.schemaPath=$source/cmd/pulumi-resource-kubernetes/schema.json'"
}

# The guest is built from Debian's packages. Neither its kubelet nor its containerd is linked: they run only there.
guest() {
	local folder program
	for program in qemu-system-x86_64 socat cpio mkfs.ext4; do
		command -v $program >/dev/null && continue
		echo "Installing QEMU and what builds its disk (once)"
		$([ "$(id -u)" = 0 ] || echo sudo) sh -c \
			'apt-get update --quiet=2 && apt-get install --yes --quiet=2 --no-install-recommends qemu-system-x86 socat cpio e2fsprogs'
		break
	done
	folder=$cache/guest-$(cat "$here"/guest/* | digest)
	if [ ! -e "$folder/kernel" ]; then
		echo "Building the guest's disk (once)"
		"$here/guest/build.sh" "$(conda_env kubelet kubernetes-node=1.34.3)/bin/kubelet" "$folder"
	fi
	ln -sfn "$folder" "$tools/guest"
	link "$(PATH=$users_path command -v qemu-system-x86_64)"
}

pulumi_version=3.277.0

# link_users PROGRAM links one of the Pulumi installation on the user's PATH, if that is recent. CI takes the pinned.
link_users() {
	local pulumi found oldest=${OLDEST_PULUMI:-$pulumi_version}
	[ -z "${CI:-}" ] && pulumi=$(PATH=$users_path command -v pulumi) || return
	found=$(PULUMI_SKIP_UPDATE_CHECK=true "$pulumi" version) || return
	printf '%s\n' "$oldest" "${found#v}" | sort -C -V || return
	found=$(dirname "$(realpath "$pulumi")")/$1
	[ -x "$found" ] && link "$found"
}

old_pulumi() {
	if [ -z "$conda" ]; then
		echo "No micromamba, mamba or conda: leaving out Pulumi 3.125"
		return
	fi
	local prefix
	prefix=$(conda_env old-pulumi pulumi-core=3.125.0)
	ln -sfn "$prefix" "$tools/old-pulumi"
}

# conda_or_path PACKAGE PROGRAM... prefers the pinned package to what the machine has.
conda_or_path() {
	local package=$1 prefix program
	shift
	if [ -z "$conda" ]; then
		echo "No micromamba, mamba or conda: using $* from PATH in place of $package"
		return
	fi
	prefix=$(conda_env "${package%%=*}" "$package")
	for program in "$@"; do link "$prefix/bin/$program"; done
}

# The link is at the root because that is where Node looks for the examples' packages and for eslint's.
node_packages() {
	conda_or_path nodejs=22 node npm
	local folder
	folder=$cache/node-packages-$(cat "$here"/node/* | digest)
	if [ ! -e "$folder/.complete" ]; then
		echo "Installing the Node packages (once)"
		mkdir -p "$folder"
		cp "$here"/node/* "$folder"
		# The install script of @pulumi/kubernetes would download a plugin.
		(cd "$folder" && npm ci --ignore-scripts --no-audit --no-fund)
		touch "$folder/.complete"
	fi
	ln -sfn "$folder/node_modules" "$tools/../node_modules"
}

python_packages() {
	conda_or_path python=3.11 python3
	local venv
	venv=$cache/python-packages-$(digest <"$here/python/requirements.txt")
	if [ ! -e "$venv/.complete" ]; then
		echo "Installing the Python packages (once)"
		"$(python3 -c 'import os, sys; print(os.path.realpath(sys.executable))')" -m venv --clear "$venv"
		"$venv/bin/pip" install --quiet --requirement "$here/python/requirements.txt"
		touch "$venv/.complete"
	fi
	ln -sfn "$venv" "$tools/venv"
}

# The machine's own JDK goes first, because only that one has its certificate authorities.
java_tools() {
	local program
	if (PATH=$users_path && command -v javac && command -v mvn) >/dev/null; then
		for program in java javac mvn; do link "$(PATH=$users_path command -v $program)"; done
	else
		conda_or_path openjdk=17 java javac && conda_or_path maven=3.9 mvn
	fi
}

golangci_lint() {
	local folder=$cache/golangci-lint-2.12.2
	if [ -n "$conda" ]; then
		conda_or_path golangci-lint=2.12.2 golangci-lint
		return
	fi
	if [ ! -x "$folder/golangci-lint" ]; then
		echo "Building golangci-lint (once)"
		GOBIN=$folder go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2
	fi
	link "$folder/golangci-lint"
}

for tool in "$@"; do
	case $tool in
	control-plane) control_plane ;;
	pulumi)
		link_users pulumi || unoptimized=$cloud_sdks go_tool pulumi github.com/pulumi/pulumi/pkg/v3/cmd/pulumi 4 \
			-X github.com/pulumi/pulumi/sdk/v3/go/common/version.Version=v$pulumi_version
		;;
	pulumi-language-yaml)
		link_users "$tool" || go_tool "$tool" github.com/pulumi/pulumi-yaml/cmd/pulumi-language-yaml 1
		;;
	pulumi-resource-kubernetes) unoptimized=$older_kubernetes kubernetes_provider ;;
	optimized-pulumi-resource-kubernetes) kubernetes_provider ;;
	eck-operator)
		go_tool eck-operator github.com/elastic/cloud-on-k8s/v3/cmd 1
		link_crds eck-operator github.com/elastic/cloud-on-k8s/v3 config/crds/v1/all-crds.yaml
		;;
	external-secrets)
		unoptimized=$older_kubernetes prepare=with_only_the_fake_store \
			go_tool external-secrets github.com/external-secrets/external-secrets 1
		link_crds external-secrets github.com/external-secrets/external-secrets deploy/crds/bundle.yaml
		;;
	pulumi-java-gen) go_tool "$tool" github.com/pulumi/pulumi-java/pkg/cmd/pulumi-java-gen 1 ;;
	kapp) go_tool kapp carvel.dev/kapp/cmd/kapp 1 ;;
	guest) guest ;;
	old-pulumi) old_pulumi ;;
	node) node_packages ;;
	python) python_packages ;;
	java) java_tools ;;
	syft) conda_or_path syft=1 syft ;;
	golangci-lint) golangci_lint ;;
	actionlint) conda_or_path actionlint=1.7 actionlint ;;
	sops) conda_or_path go-sops=3.13.1 sops && conda_or_path age=1.3.1 age-keygen ;;
	helm) conda_or_path kubernetes-helm=4.2.0 helm ;;
	*)
		echo "install.sh: unknown tool $tool" >&2
		exit 2
		;;
	esac
done
