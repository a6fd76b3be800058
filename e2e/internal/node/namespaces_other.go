//go:build !linux

package node

import "syscall"

// newNamespaces is never reached. It lets the tests compile, to run against another cluster.
func newNamespaces(bool) *syscall.SysProcAttr { panic("namespaces need Linux") }
