#!/usr/bin/env bash
# Builds the kernel, the initrd and the disk of the guest in which the node tests run real containers.
#
#   build.sh KUBELET FOLDER
#
# It unpacks Debian's packages into the disk, and installs none. It needs apt-get, cpio and mkfs.ext4.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
kubelet=$1 out=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# apt-get downloads as a user of its own.
chmod a+rwx "$work"
cd "$work"

# unpack FOLDER PACKAGE...
unpack() {
	local folder=$1 package
	shift
	apt-get download --quiet=2 "$@"
	for package in ./*.deb; do dpkg --extract "$package" "$folder" && rm "$package"; done
}

# copy_modules FOLDER NAME... numbers the files in the order in which they must be loaded. Some may be built in.
copy_modules() {
	local folder=$1 name number=10
	shift
	mkdir -p "$folder"
	for name in "$@"; do find kernel -name "$name.ko" -exec cp {} "$folder/$((number++)).ko" ';'; done
}

unpack kernel "$(apt-cache depends linux-image-cloud-amd64 | awk '$1 == "Depends:" { print $2; exit }')"
unpack root busybox-static containerd runc containernetworking-plugins libc6 libseccomp2
busybox=$(find root -type f -path "*/bin/busybox")

# The one image. Its default command also serves as the Pods' sandbox.
mkdir -p layer/bin layer/tmp image
cp "$busybox" layer/bin
for applet in cat false httpd mkdir sh sleep tail test touch true wget; do ln -s busybox layer/bin/$applet; done
tar --create --file image/layer.tar --directory layer .
sed "s/DIGEST/$(sha256sum image/layer.tar | cut -d' ' -f1)/" "$here/image-config.json" >image/config.json
echo '[{"Config": "config.json", "RepoTags": ["busybox:1.37"], "Layers": ["layer.tar"]}]' >image/manifest.json
tar --create --file root/image.tar --directory image config.json layer.tar manifest.json

mkdir -p root/{applets,dev,proc,run,sys,tmp,etc/cni/net.d,var/lib,var/log} initrd/{dev,disk} "$out"
ln -s /run root/var/run
cp "$busybox" root/busybox
cp "$kubelet" root/usr/bin
cp "$here"/{containerd.toml,kubelet.yaml} root/etc
cp "$here/pods.conflist" root/etc/cni/net.d
cp "$here/init" root
copy_modules root/modules failover net_failover virtio_net overlay llc stp bridge veth
mkfs.ext4 -q -F -d root "$out/disk" 4G >/dev/null

cp "$busybox" initrd
cp "$here/initrd-init" initrd/init
copy_modules initrd/modules virtio_ring virtio virtio_pci_modern_dev virtio_pci_legacy_dev virtio_pci virtio_blk
(cd initrd && find . | cpio --quiet --create --format newc) >"$out/initrd"
cp kernel/boot/vmlinuz-* "$out/kernel"
