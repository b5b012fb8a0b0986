// Wait for Kubernetes objects and their Secrets, and apply manifests in the right order, in one `pulumi up`.
package kubewait
