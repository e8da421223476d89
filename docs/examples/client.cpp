// Sends image files to `lightdefect serve` over one connection. Exit status: 0 if every part passed, otherwise 1.
//
//   g++ -std=c++17 client.cpp -o client -lcurl
//   ./client http://127.0.0.1:8080 part-1.png part-2.png

#include <curl/curl.h>

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <iterator>
#include <nlohmann/json.hpp>
#include <string>

static size_t append_reply(char* data, size_t size, size_t count, void* reply) {
    static_cast<std::string*>(reply)->append(data, size * count);
    return size * count;
}

// Returns "pass", "fail" or "error". A timeout, a refusal and an unreadable reply are all "error".
static std::string inspect_part(CURL* curl, const std::string& server, const std::string& part_id,
                                const std::string& image) {
    char* escaped_id = curl_easy_escape(curl, part_id.c_str(), 0);
    const std::string url = server + "/v1/inspect?part_id=" + escaped_id;
    curl_free(escaped_id);

    std::string reply;
    curl_easy_setopt(curl, CURLOPT_URL, url.c_str());
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, image.data());
    curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(image.size()));
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, append_reply);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &reply);
    if (curl_easy_perform(curl) != CURLE_OK) return "error";

    const auto record = nlohmann::json::parse(reply, nullptr, /*allow_exceptions=*/false);
    return record.is_object() ? record.value("verdict", "error") : "error";
}

int main(int argc, char** argv) {
    CURL* curl = curl_easy_init();
    if (argc < 3 || !curl) {
        std::cerr << "usage: client SERVER IMAGE...\n";
        return 2;
    }
    curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, 10000L);
    curl_easy_setopt(curl, CURLOPT_NOPROXY, "*");
    if (const char* token = std::getenv("LIGHTDEFECT_TOKEN")) {
        curl_easy_setopt(curl, CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
        curl_easy_setopt(curl, CURLOPT_XOAUTH2_BEARER, token);
    }

    bool all_passed = true;
    for (int index = 2; index < argc; ++index) {
        std::ifstream file(argv[index], std::ios::binary);
        const std::string image(std::istreambuf_iterator<char>(file), {});
        const std::string verdict = inspect_part(curl, argv[1], argv[index], image);
        std::cout << argv[index] << ": " << verdict << "\n";
        all_passed = all_passed && verdict == "pass";
    }
    curl_easy_cleanup(curl);
    return all_passed ? 0 : 1;
}
