package draft

import "syscall"

// copyAccessList keeps the rights that setfacl has given.
func copyAccessList(from, to string) error {
	const name, maxSize = "system.posix_acl_access", 64 << 10
	list := make([]byte, maxSize)
	if size, err := syscall.Getxattr(from, name, list); err == nil { // else there is no list
		return syscall.Setxattr(to, name, list[:size], 0)
	}
	return nil
}
