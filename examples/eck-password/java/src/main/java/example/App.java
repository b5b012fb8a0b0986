package example;

import com.pulumi.Context;
import com.pulumi.Pulumi;
import io.github.pulumikubewait.kubewait.WaitForResource;
import io.github.pulumikubewait.kubewait.WaitForResourceArgs;
import io.github.pulumikubewait.kubewait.inputs.SecretWaitArgs;
import java.util.List;
import java.util.Map;

/** Creates an Elasticsearch cluster with ECK and reads its password in the same update. */
public final class App {
    private App() {}

    public static void main(String[] args) {
        Pulumi.run(App::declare);
    }

    private static void declare(Context ctx) {
        var es = new WaitForResource("es", WaitForResourceArgs.builder()
            .manifest(Map.of(
                "apiVersion", "elasticsearch.k8s.elastic.co/v1",
                "kind", "Elasticsearch",
                "metadata", Map.of("name", "logs"),
                "spec", Map.of("version", "9.1.0", "nodeSets", List.of(Map.of("name", "default", "count", 1)))))
            // The password exists before the nodes start. To wait for those too, leave readyWhen out.
            .readyWhen("status.phase in ['ApplyingChanges', 'Ready']")
            .failWhen("status.phase == 'Invalid'")
            .secret(SecretWaitArgs.builder().name("logs-es-elastic-user").keys("elastic").build())
            .build());

        ctx.export("password", es.secretData().applyValue(data -> data.get("elastic")));
    }
}
