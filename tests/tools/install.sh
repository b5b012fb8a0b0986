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

digest() { cksum | cut -d' ' -f1; }

link() { ln -sfn "$1" "$tools/bin/$(basename "$1")"; }

# go_tool NAME PACKAGE MINUTES [LINKER FLAG]...
go_tool() {
	local name=$1 package=$2 minutes=$3
	shift 3
	local built
	built=$cache/$name-$({ cat "$here/$name"/*; echo "$@"; } | digest)/$name
	if [ ! -x "$built" ]; then
		echo "Building $name (once; about $minutes min on 2 cores)"
		(cd "$here/$name" && CGO_ENABLED=0 go build -gcflags=all=-dwarf=false -ldflags "-s -w $*" -o "$built.partial" "$package")
		mv "$built.partial" "$built"
	fi
	link "$built"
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
	else
		echo "No micromamba, mamba or conda: installing the control plane with setup-envtest, which has no kube-controller-manager"
		folder=$(go run sigs.k8s.io/controller-runtime/tools/setup-envtest@v0.25.3 use 1.34.1 --bin-dir "$cache/envtest" --print path)
	fi
	for program in etcd kube-apiserver kubectl; do link "$folder/$program"; done
}

kubernetes_provider() {
	local module=github.com/pulumi/pulumi-kubernetes/provider/v4 source
	source=$(cd "$here/pulumi-resource-kubernetes" && go mod download $module && go list -m -f '{{.Dir}}' $module)
	go_tool pulumi-resource-kubernetes . 9 -X $module/pkg/version.Version=v4.24.1 \
		-X "'main.schemaPath=$source/cmd/pulumi-resource-kubernetes/schema.json'"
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

for tool in "$@"; do
	case $tool in
	control-plane) control_plane ;;
	pulumi) go_tool pulumi github.com/pulumi/pulumi/pkg/v3/cmd/pulumi 7 -X github.com/pulumi/pulumi/sdk/v3/go/common/version.Version=v3.277.0 ;;
	pulumi-language-yaml) go_tool pulumi-language-yaml github.com/pulumi/pulumi-yaml/cmd/pulumi-language-yaml 2 ;;
	pulumi-resource-kubernetes) kubernetes_provider ;;
	eck-operator) go_tool eck-operator github.com/elastic/cloud-on-k8s/v3/cmd 3 ;;
	external-secrets) go_tool external-secrets github.com/external-secrets/external-secrets 4 ;;
	old-pulumi) old_pulumi ;;
	node) conda_or_path nodejs=22 node npm ;;
	python) conda_or_path python=3.11 python3 ;;
	golangci-lint) conda_or_path golangci-lint=2.12.2 golangci-lint ;;
	*)
		echo "install.sh: unknown tool $tool" >&2
		exit 2
		;;
	esac
done
