# shellcheck shell=sh
# Turns a fresh mount namespace into a machine of its own. Kubernetes then finds its usual paths,
# and what it writes there never reaches the real machine.
name=$1 address=$2 nameserver=$3 data=$4 logs=$5

mount -t proc proc /proc
echo "$name" >/proc/sys/kernel/hostname
mount -t tmpfs tmpfs /run
for top in etc opt usr var; do
	mkdir -p "/run/overlay/$top/upper" "/run/overlay/$top/work"
	mount -t overlay overlay -o "lowerdir=/$top,upperdir=/run/overlay/$top/upper,workdir=/run/overlay/$top/work" "/$top"
done
rm -rf /etc/kubernetes /etc/cni /etc/containerd /etc/hosts /etc/resolv.conf
printf '127.0.0.1 localhost\n%s %s\n' "$address" "$name" >/etc/hosts
echo "nameserver $nameserver" >/etc/resolv.conf

attach() { mkdir -p "$1" "$2" && mount --bind "$1" "$2"; }
attach "$data/containerd" /var/lib/containerd
attach "$data/tasks" /run/containerd
attach "$data/kubelet" /var/lib/kubelet
attach "$data/volumes" /var/lib/volumes
attach "$logs" /var/log

# The kubelet rewrites these settings, which no namespace contains. Here it gets plain files.
for key in vm/overcommit_memory vm/panic_on_oom kernel/panic kernel/panic_on_oops \
	kernel/keys/root_maxkeys kernel/keys/root_maxbytes; do
	copy=$(mktemp -p /run)
	cat "/proc/sys/$key" >"$copy"
	mount --bind "$copy" "/proc/sys/$key"
done

# There is no systemd for kubeadm to start the kubelet with.
mkdir -p /usr/local/sbin
printf '#!/bin/sh\n' >/usr/local/sbin/systemctl
chmod +x /usr/local/sbin/systemctl

mount --make-rshared /
ip link set lo up
echo 1 >/proc/sys/net/ipv4/ip_forward
