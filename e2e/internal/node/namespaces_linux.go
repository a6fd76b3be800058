package node

import "syscall"

// newNamespaces makes a process the first of new PID, mount and UTS namespaces. When it ends, the
// kernel kills all the others.
func newNamespaces(network bool) *syscall.SysProcAttr {
	attributes := &syscall.SysProcAttr{
		Cloneflags: syscall.CLONE_NEWPID | syscall.CLONE_NEWUTS,
		// Go makes all mounts private only when the mount namespace is asked for here.
		Unshareflags: syscall.CLONE_NEWNS,
		Pdeathsig:    syscall.SIGKILL,
	}
	if network {
		attributes.Cloneflags |= syscall.CLONE_NEWNET
	}
	return attributes
}
