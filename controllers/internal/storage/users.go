package storage

import (
	"context"
	"errors"
	"slices"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
)

// compactionKey lies outside every prefix. API servers from 1.34 on read it, and log an error each second if they cannot.
const compactionKey = "compact_rev_key"

// prefix ends in a slash, so that no ID's range covers another's.
func prefix(id string) string { return "/" + id + "/" }

// Admit gives the tenant a user that can use its prefix and nothing else. It writes only what is
// missing, because each change to users or roles can fail other tenants' requests in flight.
func (e *Etcd) Admit(ctx context.Context, id string) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	user, err := e.client.UserGet(ctx, id)
	if ignore(err, rpctypes.ErrUserNotFound) != nil {
		return err
	}
	if err != nil || !slices.Contains(user.Roles, id) {
		if err := e.addUserWithRole(ctx, id); err != nil {
			return err
		}
	}

	role, err := e.client.RoleGet(ctx, id)
	if err != nil {
		return err
	}
	for _, want := range []struct {
		key, end string
		access   clientv3.PermissionType
	}{
		{prefix(id), clientv3.GetPrefixRangeEnd(prefix(id)), clientv3.PermissionType(clientv3.PermReadWrite)},
		{compactionKey, "", clientv3.PermissionType(clientv3.PermRead)},
	} {
		granted := false
		for _, have := range role.Perm {
			granted = granted || string(have.GetKey()) == want.key && string(have.GetRangeEnd()) == want.end && clientv3.PermissionType(have.GetPermType()) == want.access
		}
		if !granted {
			if _, err := e.client.RoleGrantPermission(ctx, id, want.key, want.end, want.access); err != nil {
				return err
			}
		}
	}
	return nil
}

// Expel removes the tenant's user and role, which locks out any API server that still runs.
func (e *Etcd) Expel(ctx context.Context, id string) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	_, userErr := e.client.UserDelete(ctx, id)
	_, roleErr := e.client.RoleDelete(ctx, id)
	return errors.Join(ignore(userErr, rpctypes.ErrUserNotFound), ignore(roleErr, rpctypes.ErrRoleNotFound))
}

// addUserWithRole makes a user, who logs in by certificate alone, with a role of the same name.
func (e *Etcd) addUserWithRole(ctx context.Context, name string) error {
	if _, err := e.client.RoleAdd(ctx, name); ignore(err, rpctypes.ErrRoleAlreadyExist) != nil {
		return err
	}
	if _, err := e.client.UserAddWithOptions(ctx, name, "", &clientv3.UserAddOptions{NoPassword: true}); ignore(err, rpctypes.ErrUserAlreadyExist) != nil {
		return err
	}
	_, err := e.client.UserGrantRole(ctx, name, name)
	return err
}

func ignore(err, expected error) error {
	if errors.Is(err, expected) {
		return nil
	}
	return err
}
